import Reports
import Workspace

extension Command {
  static let list: Command = Command(
    name: "list", summary: "Show every exercise and your progress.",
    options: [.json, Option(name: "ids", help: "Print only the ids, one on each line.")]
  ) { invocation in
    let workspace = try Workspace.here()
    if invocation.has("json") {
      Console.output.write(try JSONReport.list(workspace.standing()) + "\n")
    } else if invocation.has("ids") {
      Console.output.print(workspace.course.exercises.map { Line($0.id) })
    } else {
      let width = Console.output.isCapable ? Console.output.width : .max
      Console.output.print(StandingReport(try workspace.standing(), width: width).list(of: workspace.course))
    }
    return .success
  }
}
