import Curriculum
import Foundation
import Platform

extension Edition {
  /// Brings a workspace that `install` made to this edition. Progress is keyed by id, and needs no change.
  public func update(_ root: URL) throws -> UpdateSummary {
    func has(_ path: String) -> Bool { FileManager.default.fileExists(atPath: root.appendingPathComponent(path).path) }
    guard !has(Workspace.assignmentPath), files[Workspace.assignmentPath] == nil else {
      throw WorkspaceError.handoutIsFixed
    }
    guard has(Receipt.path) else { throw WorkspaceError.notMadeByInit }
    return try Workspace.withLock(in: root) {
      let receipt = try Receipt(root: root)
      guard receipt.runner.compare(version, options: .numeric) != .orderedDescending else {
        throw WorkspaceError.olderRunner(version, workspace: receipt.runner)
      }
      let plan = try UpdatePlan(root: root, receipt: receipt, edition: self)
      var summary = plan.summary
      // Backups come first, so that a kill at any later point loses nothing.
      if !plan.backups.isEmpty {
        let folder = unusedPath(in: root) { ".awaitlings/backups/update-\($0)" }
        for (path, bytes) in plan.backups {
          try AtomicFile.write(bytes, to: root.appendingPathComponent("\(folder)/\(path)"))
        }
        summary.backup = folder
      }
      // Exercises are written before the old starters go, since only those show which files are untouched.
      for (path, bytes) in plan.writes.sorted(by: { $0.key < $1.key }) {
        try AtomicFile.write(bytes, to: root.appendingPathComponent(path), durable: path.hasPrefix("Exercises/"))
      }
      for path in plan.deletions where has(path) { try Self.delete(path, in: root) }
      if plan.receipt != receipt { try plan.receipt.write(in: root) }
      return summary
    }
  }

  /// Deletes a file, and any folders that this leaves empty.
  private static func delete(_ path: String, in root: URL) throws {
    try FileManager.default.removeItem(at: root.appendingPathComponent(path))
    let folder = path.split(separator: "/").dropLast().joined(separator: "/")
    let names = try FileManager.default.contentsOfDirectory(atPath: root.appendingPathComponent(folder).path)
    if !folder.isEmpty, names.isEmpty { try delete(folder, in: root) }
  }
}
