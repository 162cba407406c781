import Foundation

extension Edition {
  /// Brings a workspace that `install` made to this edition. Progress is keyed by id, and needs no change.
  public func update(_ root: URL) throws -> UpdateSummary {
    func has(_ path: String) -> Bool { FileManager.default.fileExists(atPath: root.appendingPathComponent(path).path) }
    guard !has(Workspace.assignmentPath), files[Workspace.assignmentPath] == nil else {
      throw WorkspaceError.handoutIsFixed
    }
    if isUnfinished(root) { return try installReporting(at: root) }
    guard has(Receipt.path) else { throw WorkspaceError.notMadeByInit }
    return try Workspace.withLock(in: root) {
      let receipt = try Receipt(root: root)
      let plan = try UpdatePlan(root: root, receipt: receipt, edition: self)
      let summary = try plan.apply(in: root, durable: true)
      if plan.receipt != receipt { try plan.receipt.write(in: root) }
      return summary
    }
  }
}
