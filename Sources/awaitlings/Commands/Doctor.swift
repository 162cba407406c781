import Judge
import Reports
import Workspace

extension Command {
  static let doctor: Command = Command(
    name: "doctor", summary: "Check the toolchain, the engine and the cache, and say how to fix them.",
    group: .maintain,
    options: [Option(name: "clear-cache", help: "Delete the cache first. Your files and progress are not in it.")]
  ) { invocation in
    let checkup = Checkup(library: try .preferring(try? Workspace.root(containing: .workingFolder)))
    if invocation.has("clear-cache") { try checkup.clearCache() }
    let works = try await checkup.run { Console.output.print(CheckupReport.lines(for: $0)) }
    return works ? .success : .noToolchain
  }
}
