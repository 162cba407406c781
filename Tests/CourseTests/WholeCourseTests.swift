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

  @Test func theCourseMeetsItsStandard() async throws {
    let selection = try Selection(root: Project.root)
    let verifier = try await Verifier(
      judge: Judge(library: LibrarySources(root: Project.root)), starters: Starters.load(root: Project.root))
    let results = try await verifier.verify(selection, jobs: ProcessInfo.processInfo.activeProcessorCount)
    #expect(results.count >= selection.exercises.count + selection.modules.count)
    for result in results where !result.passed {
      Issue.record(Comment(rawValue: "\n" + VerificationReport.lines(for: result).text))
    }
  }
}
