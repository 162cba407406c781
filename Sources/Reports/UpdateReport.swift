import Workspace

/// The text of `update`.
public enum UpdateReport {
  public static func lines(for summary: UpdateSummary) -> [Line] {
    guard !summary.isEmpty else {
      return [
        "This workspace already has the course that this awaitlings was built with.",
        "For a newer one, install a newer awaitlings and run `awaitlings update` with that.",
      ]
    }
    let column = (summary.exercises.map(\.id.count).max() ?? 0) + 2
    let changes = summary.exercises.map { Line($0.id, .accent).padded(to: column) + Line(words(for: $0.change)) }
    var notes = summary.displaced.map { Line("You had changed \($0). Your version is in the backup.") }
    if summary.otherFiles > 0 {
      notes.append(Line("\(summary.otherFiles) of the lesson, solution and runner files changed."))
    }
    if let backup = summary.backup { notes.append(Line("Backup: \(backup)")) }
    return .paragraphs([changes, notes, [Line("Updated.", .success) + " Your progress is kept."]])
  }

  private static func words(for change: UpdateSummary.Change) -> String {
    switch change {
    case .added: "is new"
    case .restored: "was missing, and has its starter again"
    case .removed: "left the course"
    case .removedWithEdits: "left the course, and your file is in the backup"
    case .starterReplaced: "has a new starter"
    case .editsKept: "keeps your edits; `awaitlings reset` takes its new starter"
    case .moved(let path): "moved to \(path)"
    case .checksChanged: "keeps your edits, and has new checks"
    }
  }
}
