import Foundation

/// The files that make a learner's workspace, by relative path.
///
/// `Exercises` is never among them, because it holds someone's work. It is rebuilt from the stored starters.
public struct PackageFiles: Sendable, Equatable {
  private static let included: [String] = [
    "Package.swift", "README.md", "docs", "Sources", "Tests/Grading", "Lessons", "Solutions", ".devcontainer",
    ".gitignore", ".sourcekit-lsp", ".swift-format",
  ]
  /// `Package.swift` is cut here, so that a workspace does not build or run the project's own tests.
  private static let projectOnlyMark: [UInt8] = Array("\n// MARK: The project's own tests".utf8)

  public var files: [String: [UInt8]] = [:]

  /// Reads them from a checkout or a workspace.
  public init(root: URL) throws {
    for path in Self.included { try read(path, in: root) }
    if let manifest = files["Package.swift"], let mark = manifest.firstRange(of: Self.projectOnlyMark) {
      files["Package.swift"] = Array(manifest[..<mark.lowerBound])
    }
  }

  /// Unpacks `archive`.
  public init(archive: Data) {
    var rest = [UInt8](archive)[...]
    func field() -> String {
      let bytes = rest.prefix { $0 != 0 }
      rest = rest.dropFirst(bytes.count + 1)
      return String(decoding: bytes, as: UTF8.self)
    }
    while !rest.isEmpty {
      let (path, count) = (field(), Int(field()) ?? 0)
      files[path] = Array(rest.prefix(count))
      rest = rest.dropFirst(count)
    }
  }

  /// Each file's path, length and bytes, in a stable order.
  public var archive: Data {
    var bytes: [UInt8] = []
    for (path, contents) in files.sorted(by: { $0.key < $1.key }) {
      bytes += Array("\(path)\0\(contents.count)\0".utf8) + contents
    }
    return Data(bytes)
  }

  private mutating func read(_ path: String, in root: URL) throws {
    let url = root.appendingPathComponent(path)
    var isFolder: ObjCBool = false
    guard FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) else { return }
    guard isFolder.boolValue else {
      files[path] = [UInt8](try Data(contentsOf: url))
      return
    }
    // Editors leave hidden files and backups beside what they edit.
    for name in try FileManager.default.contentsOfDirectory(atPath: url.path) {
      if !name.hasPrefix("."), !name.hasPrefix("#"), !name.hasSuffix("~") { try read("\(path)/\(name)", in: root) }
    }
  }
}
