import Curriculum
import Foundation
import Platform

/// Keeps progress on disk. Each change rereads the file under a lock, so two runners lose nothing.
struct ProgressStore: Sendable {
  static let path: String = ".awaitlings/progress.json"

  let root: URL
  /// Told where a corrupt file went.
  let notify: @Sendable (String) -> Void

  private var url: URL { root.appendingPathComponent(Self.path) }

  /// Writes are atomic, so reading takes no lock, and works in a folder that is read-only.
  func read() throws -> Progress { try decoded() ?? update { $0 } }

  func update<Result>(_ change: (inout Progress) throws -> Result) throws -> Result {
    try Workspace.withLock(in: root) {
      let before = try decoded() ?? setAside()
      var progress = before
      let result = try change(&progress)
      if progress != before { try AtomicFile.write(JSONEncoder.fileBytes(of: progress), to: url) }
      return result
    }
  }

  /// Nil for a file that is corrupt.
  private func decoded() throws -> Progress? {
    struct Header: Decodable {
      let version: Int
    }
    guard FileManager.default.fileExists(atPath: url.path) else { return Progress() }
    guard let data = try? Data(contentsOf: url) else { return nil }
    if let version = (try? JSONDecoder().decode(Header.self, from: data))?.version, version > Progress.currentVersion {
      throw WorkspaceError.newerFormat(path: Self.path, version: version)
    }
    return try? JSONDecoder().decode(Progress.self, from: data)
  }

  private func setAside() throws -> Progress {
    let path = unusedPath(in: root) { ".awaitlings/progress.corrupt-\($0).json" }
    try FileManager.default.moveItem(at: url, to: root.appendingPathComponent(path))
    notify(
      "\(Self.path) could not be read, and is kept as \(path). Your exercises are untouched: "
        + "`awaitlings check --all` restores your passes.")
    return Progress()
  }
}

/// The first numbered path that names no file. Call it under the workspace's lock.
func unusedPath(in root: URL, _ path: (Int) -> String) -> String {
  var number = 1
  while FileManager.default.fileExists(atPath: root.appendingPathComponent(path(number)).path) { number += 1 }
  return path(number)
}
