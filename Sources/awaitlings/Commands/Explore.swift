import Curriculum
import Exploration
import Judge
import Reports
import Toolchains
import Workspace

extension Command {
  static let explore: Command = Command(
    name: "explore", summary: "Run your own Swift Testing files under every schedule.",
    details: """
      Needs no workspace, and the course's rules do not apply. The files are compiled as one module:

        import Interleaving
        import Testing

        @Test(.everySchedule) func neverOverdraws() async { ... }
      """,
    group: .understand,
    operands: [
      Operand(
        name: "FILE", help: "Swift files: the tests, and the code they test.", count: .oneOrMore, completion: .file)
    ],
    options: [
      Option(name: "filter", value: "NAME", help: "Run only the tests whose name contains this."),
      Option(name: "replay", value: "TOKEN", help: "Run the one schedule that an earlier failure printed."),
      Option(
        name: "profile", value: "NAME", help: "The compiler settings. The default is library.",
        completion: .oneOf(["app", "library"])),
      Option(
        name: "enable-upcoming-feature", value: "NAME", help: "Turn on a feature that the app profile already has.",
        completion: .oneOf(["NonisolatedNonsendingByDefault"])),
      .json,
    ]
  ) { invocation in
    var seen: Set<String> = []
    let files = try invocation.operands.filter { seen.insert($0).inserted }.map(SourceFile.init(argument:))
    let profile: Profile =
      invocation.value("profile") == "app"
      ? .app : .library(nonsendingByDefault: invocation.has("enable-upcoming-feature"))
    let explorer = Explorer(builder: try await .forCommand(root: try? Workspace.root(containing: .workingFolder)))
    let judgement = try await explorer.explore(
      CompilationUnit(sources: files, profile: profile), filter: invocation.value("filter"),
      replay: invocation.value("replay"))
    if invocation.has("json") {
      Console.output.write(try JSONReport.result(judgement) + "\n")
    } else {
      Console.output.print(JudgementReport(judgement, width: Console.output.width, root: .workingFolder).exploration)
    }
    return judgement.verdict == .passed ? .success : .notPassed
  }
}
