import Foundation
import Platform

extension Edition {
  /// Makes a workspace in a folder that is missing or empty, or finishes one whose `install` was killed.
  public func install(at root: URL) throws { _ = try installReporting(at: root) }

  /// Like `install`. The summary names what the learner had changed in an unfinished workspace, and its backup.
  public func installReporting(at root: URL) throws -> UpdateSummary {
    let manager = FileManager.default
    let receiptURL = root.appendingPathComponent(Receipt.path)
    func refusal() -> WorkspaceError {
      .occupied(path: root.path, isWorkspace: manager.fileExists(atPath: receiptURL.path))
    }
    if manager.fileExists(atPath: root.path), UnfinishedInstall(root: root, edition: self) == nil { throw refusal() }
    let marker = root.appendingPathComponent(UnfinishedInstall.markerPath)
    return try FileLock.withLock(at: marker) {
      // Another `init` may have worked here while this one waited for the lock.
      guard let remains = UnfinishedInstall(root: root, edition: self) else { throw refusal() }
      for path in remains.drafts { try manager.removeItem(at: root.appendingPathComponent(path)) }
      let receipt = manager.fileExists(atPath: receiptURL.path) ? try Receipt(root: root) : receipt(for: remains)
      let plan = try UpdatePlan(root: root, receipt: receipt, edition: self)
      var summary = try plan.apply(in: root, durable: !plan.backups.isEmpty)
      try plan.receipt.write(in: root)
      try manager.removeItem(at: marker)
      // To the learner, nothing was added or restored: the workspace is new.
      summary.exercises.removeAll { [.added, .restored].contains($0.change) }
      (summary.otherFiles, summary.finishedInstall) = (0, true)
      return summary
    }
  }

  /// The workspace that contains `folder`, even one whose `install` was killed before it wrote any module.
  public func root(containing folder: URL) throws(WorkspaceError) -> URL {
    try Workspace.root(containing: folder, orElse: isUnfinished)
  }

  func isUnfinished(_ root: URL) -> Bool {
    UnfinishedInstall.isMarked(root) || UnfinishedInstall(root: root, edition: self)?.intact.isEmpty == false
  }

  /// Nothing shows that a stale file is unedited, so it gets a hash that no file has, and goes to the backup.
  private func receipt(for remains: UnfinishedInstall) -> Receipt {
    var receipt = Receipt(runner: version, files: [:])
    for path in remains.intact { receipt.files[path] = files[path].map(Receipt.hash) }
    for path in remains.stale { receipt.files[path] = "" }
    return receipt
  }
}
