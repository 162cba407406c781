import Curriculum
import Reports
import Workspace

extension Command {
  static let solution: Command = Command(
    name: "solution", summary: "Show the commented solution.", operands: [.exercise],
    options: [Option(name: "diff", help: "Show it against your own file.")]
  ) { invocation in
    let workspace = try Workspace.here()
    let exercise = try workspace.exercise(for: invocation)
    let solution = try workspace.solution(of: exercise)
    // Redirected output is a Swift file, so its lines stay whole.
    let width = Console.output.isCapable ? Console.output.width : .max
    if invocation.has("diff") {
      let own = PlainText.decode(try workspace.source(of: exercise))
      Console.output.print(SolutionReport.diff(from: own, to: solution, width: width))
    } else {
      Console.output.print(SolutionReport.listing(solution, width: width))
    }
    return .success
  }
}
