import Authoring
import Curriculum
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
