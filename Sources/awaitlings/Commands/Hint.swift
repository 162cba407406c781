import Reports
import Workspace

extension Command {
  static let hint: Command = Command(
    name: "hint", summary: "Reveal the next hint.",
    details: "The first hint asks a question, the second gives the rule, and the third gives the shape of the edit.",
    operands: [.exercise]
  ) { invocation in
    let workspace = try Workspace.here()
    let exercise = try workspace.exercise(for: invocation)
    let total = try workspace.course.hints(for: exercise).count
    let hints = try workspace.revealHint(for: exercise)
    let next =
      total == 0
      ? "'\(exercise.id)' has no hints. Try `awaitlings lesson \(exercise.id)`."
      : hints.count < total ? "`awaitlings hint \(exercise.id)` reveals the next one." : "That is the last hint."
    let width = Console.output.width
    let shown = hints.enumerated().map { LessonReport(width: width).lines(of: $1, number: $0 + 1, total: total) }
    Console.output.print(.paragraphs(shown + [Line(next, .faint).wrapped(to: width)]))
    return .success
  }
}
