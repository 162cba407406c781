import Authoring
import Curriculum
import Judge
import Platform
import Workspace

extension Command {
  static let authorSync: Command = Command(
    name: "sync", summary: "Store the files in Exercises as the pristine starters.",
    details: "Commit \(Starters.path) afterwards. If any of the files solves its exercise, nothing is stored.",
    operands: [.partOfCourse], options: [.jobs]
  ) { invocation in
    let jobs = try invocation.jobs()
    let selection = try Selection(invocation)
    let workspace = try Workspace(course: selection.course) { Console.error.print($0) }
    let sync = try await StarterSync(
      selection, stored: workspace.starters, judge: Judge.forCommand(root: workspace.root), jobs: jobs)
    let standing = try workspace.standing()
    let solved = selection.exercises.filter { sync.solved.contains($0) || standing[$0.id]?.state == .passed }
    guard solved.isEmpty else {
      let files = solved.map { "  \($0.path)\n" }.joined()
      throw Refusal(
        .badInput,
        "A starter must fail, and these files are solved:\n\(files)Nothing was stored. Put each back with "
          + "`awaitlings reset ID`, or name the exercises to store: `awaitlings author sync ID...`.")
    }
    try EditorSettings.refresh(for: workspace.course)
    guard sync.starters != workspace.starters else {
      Console.output.print("\(Starters.path) is up to date.")
      return .success
    }
    try AtomicFile.write(sync.starters.encoded(), to: workspace.course.url(of: Starters.path))
    for (verb, ids) in [("added  ", sync.added), ("changed", sync.changed), ("removed", sync.removed)] {
      for id in ids { Console.output.print("\(verb)  \(id)") }
    }
    Console.output.print("Wrote \(Starters.path).")
    return .success
  }
}
