import Judge
import Reports
import Workspace

extension Command {
  static let watch: Command = Command(
    name: "watch", summary: "Judge the current exercise at each save. The default command.",
    details: "Keys:\n"
      + Desk.everyKey.map { "  \(Line($0.key).padded(to: 4).text)\($0.action)" }.joined(separator: "\n"),
    operands: [.exercise],
    options: [Option(name: "json", help: "Print one result on each line, with no screen and no keys.")]
  ) { invocation in
    let workspace = try Workspace.here()
    let standing = try workspace.standing()
    let course = workspace.course
    let named = try invocation.operands.first.map(course.exercise(named:))
    guard let exercise = named ?? standing.current ?? course.exercises.last else {
      throw Refusal(.badInput, "This course has no exercises. `awaitlings author new` adds one.")
    }
    var watch = Watch(
      workspace: workspace, judge: try await Judge(library: .preferring(workspace.root)),
      printsJSON: invocation.has("json"), isPinned: named != nil,
      desk: Desk(course: course, standing: standing, exercise: exercise))
    try await watch.run()
    if watch.display.isFullScreen, !watch.printsJSON {
      Console.output.print([StandingReport(watch.desk.standing, width: min(40, Console.output.width)).progressBar])
    }
    return .success
  }
}
