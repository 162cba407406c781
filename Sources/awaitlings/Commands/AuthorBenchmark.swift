import Authoring
import Foundation
import Judge
import Reports
import Workspace

extension Command {
  static let authorBenchmark: Command = Command(
    name: "benchmark", summary: "Time verdicts beside `swift test` and `swiftc`.",
    details: "It prints a Markdown table. Run it on a quiet machine.", operands: [.partOfCourse],
    options: [
      Option(name: "rounds", value: "N", help: "How many edits to take each median of. The default is 9."),
      Option(
        name: "probe", value: "DIR", help: "Also time schedules, beside the bare scheduler in this folder.",
        completion: .folder),
    ]
  ) { invocation in
    guard let rounds = Int(invocation.value("rounds") ?? "9"), rounds > 0 else {
      throw Refusal(.usage, "--rounds needs a whole number of 1 or more.")
    }
    let workspace = try Workspace.here()
    let benchmark = Benchmark(
      course: workspace.course, exercises: try Selection(invocation).exercises,
      library: try .preferring(workspace.course.root), rounds: rounds,
      probe: invocation.value("probe").map { URL(fileURLWithPath: $0) })
    let rows = try await benchmark.run { Console.error.print([Line($0, .faint)]) }
    Console.output.print(BenchmarkReport.lines(for: rows))
    return .success
  }
}
