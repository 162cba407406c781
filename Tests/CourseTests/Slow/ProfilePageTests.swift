import Curriculum
import Foundation
import Judge
import TestSupport
import Testing

/// Produces the tables in docs/profiles.md by running code under each profile.
@Suite(.slow) struct ProfilePageTests {
  private struct Row {
    let label: String
    var declaration = ""
    /// An expression that gives the place where the code ran.
    let probe: String
  }

  private static let profiles: [(heading: String, profile: Profile)] = [
    ("app", .app), ("library", .library(nonsendingByDefault: false)),
    ("library, nonsending", .library(nonsendingByDefault: true)),
  ]

  private static let functions = [
    "func f()", "func f() async", "nonisolated func f()", "nonisolated func f() async",
    "nonisolated(nonsending) func f() async", "@concurrent func f() async", "@MainActor func f()",
    "@MainActor func f() async",
  ]

  private static let rows =
    functions.enumerated().map { index, signature in
      Row(
        label: "`\(signature)`",
        declaration: signature.replacing("f()", with: "f\(index)()") + " -> String { currentPlace() }",
        probe: "await f\(index)()")
    } + [
      Row(label: "`Task { … }` in the caller", probe: "await Task { currentPlace() }.value"),
      Row(label: "`Task { @MainActor in … }`", probe: "await Task { @MainActor in currentPlace() }.value"),
      Row(label: "`Task { @concurrent in … }`", probe: "await Task { @concurrent in currentPlace() }.value"),
      Row(label: "`Task.detached { … }`", probe: "await Task.detached { currentPlace() }.value"),
      Row(
        label: "`Task { … }` in a `nonisolated(nonsending)` function",
        declaration: "nonisolated(nonsending) func start() async -> String { await Task { currentPlace() }.value }",
        probe: "await start()"),
    ]

  @Test(arguments: [("Called from the main actor", "@MainActor"), ("Called from the pool", "@concurrent")])
  func thePageSaysWhereCodeRuns(heading: String, caller: String) async throws {
    let judge = try await Judge(library: LibrarySources(root: Project.root))
    var columns: [[String]] = []
    for (_, profile) in Self.profiles {
      let outcomes = try await judge.outcomes(of: Self.program(caller: caller), profile: profile)
      try #require(outcomes.count == 1, "Where code runs must not depend on the schedule.")
      let places = outcomes.joined().replacing("elsewhere", with: "pool")
      columns.append(String(places).components(separatedBy: ", "))
    }
    try #require(columns.allSatisfy { $0.count == Self.rows.count })

    let body = Self.rows.enumerated().map { index, row in [row.label] + columns.map { $0[index] } }
    let lines = ([["Code"] + Self.profiles.map(\.heading)] + body).map { "| \($0.joined(separator: " | ")) |\n" }
    let section = "### \(heading)\n\n" + lines[0] + "|---|---|---|---|\n" + lines.dropFirst().joined()
    let page = try String(contentsOf: Project.root.appendingPathComponent("docs/profiles.md"), encoding: .utf8)
    let isOnThePage = page.contains(section + "\n")
    #expect(isOnThePage, "docs/profiles.md should have this section:\n\n\(section)")
  }

  private static func program(caller: String) -> SourceFile {
    let text = """
      import StandIns
      \(rows.map(\.declaration).joined(separator: "\n"))
      \(caller) func caller() async {
      \(rows.map { "show(\($0.probe))" }.joined(separator: "\n"))
      }
      func demo() async { await caller() }
      """
    return SourceFile(path: "Places.swift", bytes: Array(text.utf8))
  }
}
