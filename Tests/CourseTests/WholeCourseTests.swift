import Authoring
import Curriculum
import Foundation
import Judge
import Reports
import TestSupport
import Testing

/// `awaitlings author verify`, as a test. It reads the stored starters, so a learner's edits cannot fail it.
@Suite struct WholeCourseTests {
  @Test func everyExerciseHasAStoredStarter() throws {
    let ids = try Course.load(root: Project.root).exercises.map(\.id)
    #expect(try Starters.load(root: Project.root).ids == ids.sorted(), "Run `awaitlings author sync`.")
  }

  /// Only an exercise that is about time may count on how long a sleep takes.
  @Test func checksRunOnASlowMachine() throws {
    let course = try Course.load(root: Project.root)
    let others = try course.exercises.filter { try course.text(at: $0.checksPath).contains(".everySchedule") }
    #expect(others.map(\.id) == ["swallowed-cancellation", "timeout", "retry-backoff"])
  }

  /// The sample is fixed, so that plain `swift test` does not grow with the course.
  @Test func aSampleMeetsTheStandard() async throws {
    try await verify(Selection(root: Project.root, names: ["reentrancy"]))
  }

  @Test(.slow) func theCourseMeetsItsStandard() async throws { try await verify(Selection(root: Project.root)) }

  private func verify(_ selection: Selection) async throws {
    let verifier = try await Verifier(
      judge: Judge(library: LibrarySources(root: Project.root)), starters: Starters.load(root: Project.root))
    let results = try await verifier.verify(selection, jobs: ProcessInfo.processInfo.activeProcessorCount)
    #expect(results.count >= selection.exercises.count + selection.modules.count)
    for result in results where !result.passed {
      Issue.record(Comment(rawValue: "\n" + VerificationReport.lines(for: result).text))
    }
  }
}
