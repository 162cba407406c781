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
    let others =
      summary.otherFiles > 0 ? [Line("\(summary.otherFiles) of the lesson, solution and runner files changed.")] : []
    let outcome = summary.finishedInstall ? "Finished what `awaitlings init` began." : "Updated."
    return .paragraphs([
      changes, others + backupLines(for: summary), [Line(outcome, .success) + " Your progress is kept."],
    ])
  }

  public static func backupLines(for summary: UpdateSummary) -> [Line] {
    // An unfinished workspace has no receipt to tell the learner's edits from an older course's files.
    let reason = summary.finishedInstall ? "differed from this course. It is in the backup." : nil
    let files = summary.displaced.map { path in
      Line(reason.map { "\(path) \($0)" } ?? "You had changed \(path). Your version is in the backup.")
    }
    return files + (summary.backup.map { [Line("Backup: \($0)")] } ?? [])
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
