import Authoring
import Curriculum
import Foundation
import Judge
import TestSupport
import Testing

/// The baseline is made from an exercise's checks, so an edit to those could break it. No time is asserted.
@Test(.slow) func theBenchmarkMeasuresEachKindOfEdit() async throws {
  let benchmark = try Benchmark(
    course: Course.load(root: Project.root), exercises: [], library: LibrarySources(root: Project.root), rounds: 1)
  let rows = try await benchmark.run { _ in }
  #expect(rows.map(\.baselineName) == ["swift test", "swift test", "swiftc -c"])
}

#if os(Linux)
  /// The binary is its own baseline here, since a clone has no released one.
  @Test(.slow) func theSearchBenchmarkComparesOnlyFullCoverage() async throws {
    func row(_ programs: URL) async throws -> Benchmark.Row {
      try await SearchBenchmark(programs: programs, current: Project.binary, released: Project.binary, rounds: 1)
        .row { _ in }
    }
    #expect(
      try await row(Project.root.appendingPathComponent(SearchBenchmark.programsPath)).measure == "cover 6 programs")
    let folder = try TemporaryFolder()
    defer { withExtendedLifetime(folder) {} }
    try folder.write(
      "import Interleaving\nimport Testing\n@Test(.everySchedule) func empty() {}\n@Test func coversLittle() {}\n",
      to: "Programs.swift")
    let refusal = await #expect(throws: Benchmark.Failure.self) { try await row(folder.url(of: "Programs.swift")) }
    #expect(refusal?.description.contains("no exhaustive pass for coversLittle") == true)
  }
#endif
