import Foundation

/// A fresh folder that is deleted with its last reference.
public final class TemporaryFolder: Sendable {
  public let url: URL
  private let container: URL

  /// The default name has a space and an accent, so that every test also tries an awkward path.
  public init(named name: String = "café folder") throws {
    container = FileManager.default.temporaryDirectory.resolvingSymlinksInPath()
      .appendingPathComponent("awaitlings-test-\(UUID().uuidString)")
    url = container.appendingPathComponent(name)
    try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
  }

  deinit { try? FileManager.default.removeItem(at: container) }

  public func url(of path: String) -> URL { url.appendingPathComponent(path) }

  /// Writes a file, and makes the folders above it.
  public func write(_ bytes: [UInt8], to path: String) throws {
    let file = url(of: path)
    try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: file)
  }

  public func write(_ text: String, to path: String) throws { try write(Array(text.utf8), to: path) }

  public func read(_ path: String) throws -> String {
    String(decoding: try Data(contentsOf: url(of: path)), as: UTF8.self)
  }

  public func contains(_ path: String) -> Bool { FileManager.default.fileExists(atPath: url(of: path).path) }
}
