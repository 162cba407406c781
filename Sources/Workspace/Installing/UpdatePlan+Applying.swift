import Foundation
import Platform

extension UpdatePlan {
  /// Changes every file but the receipt. `durable` waits for the disk after each exercise, which may hold moved work.
  func apply(in root: URL, durable: Bool) throws -> UpdateSummary {
    var summary = summary
    // Backups come first, so that a kill at any later point loses nothing.
    if !backups.isEmpty {
      let folder = unusedPath(in: root) { ".awaitlings/backups/update-\($0)" }
      for (path, bytes) in backups { try AtomicFile.write(bytes, to: root.appendingPathComponent("\(folder)/\(path)")) }
      summary.backup = folder
    }
    // Exercises are written before the old starters go, since only those show which files are untouched.
    for (path, bytes) in writes.sorted(by: { $0.key < $1.key }) {
      let url = root.appendingPathComponent(path)
      try AtomicFile.write(bytes, to: url, durable: durable && path.hasPrefix("Exercises/"))
    }
    for path in deletions where FileManager.default.fileExists(atPath: root.appendingPathComponent(path).path) {
      try Self.delete(path, in: root)
    }
    return summary
  }

  /// Deletes a file, and any folders that this leaves empty.
  private static func delete(_ path: String, in root: URL) throws {
    try FileManager.default.removeItem(at: root.appendingPathComponent(path))
    let folder = path.split(separator: "/").dropLast().joined(separator: "/")
    let names = try FileManager.default.contentsOfDirectory(atPath: root.appendingPathComponent(folder).path)
    if !folder.isEmpty, names.isEmpty { try delete(folder, in: root) }
  }
}
