import Curriculum
import Foundation
import Judge
import Reports
import Testing
import Workspace

/// Exercises that are not started are skipped, except in a handout or under `AWAITLINGS_GRADE=all`.
@Suite(.serialized) struct Grading {
  static func workspace() throws -> Workspace {
    try Workspace.find(from: URL(fileURLWithPath: #filePath).deletingLastPathComponent())
  }

  /// Made on first use, so that a workspace with nothing to grade builds nothing.
  static let judge = Task { try await Judge(library: LibrarySources(root: workspace().root)) }
  static let loaded = Result { try workspace() }

  @Test(arguments: try loaded.get().course.exercises.map(\.id))
  func exercise(_ id: String) async throws {
    let workspace = try Self.loaded.get()
    let exercise = try workspace.course.exercise(named: id)
    let scope = ProcessInfo.processInfo.environment["AWAITLINGS_GRADE", default: ""]
    try #require(["", "all"].contains(scope), "Set AWAITLINGS_GRADE to 'all', or unset it.")

    let source = try workspace.source(of: exercise)
    let isUntouched = workspace.isUntouched(source, of: exercise)
    if isUntouched, scope != "all", !workspace.isHandout { return try skip("\(id) is not started") }

    let judgement = try await Self.judge.value.judge(
      Attempt(course: workspace.course, exercise: exercise, source: source))
    if judgement.verdict == .passed { return }
    if judgement.needsExplorer, !isUntouched { return try skip(judgement.explanation ?? "needs the exploring engine") }
    let (line, column) = judgement.place(in: exercise.path)
    Issue.record(
      Comment(rawValue: "\n\(JudgementReport(judgement).text)\n"),
      sourceLocation: SourceLocation(
        fileID: "Exercises/\(exercise.file)", filePath: workspace.course.url(of: exercise.path).path, line: line,
        column: column))
  }

  /// A trait can skip only a whole test. Cancelling one case needs Swift 6.3, and is not shown on the console.
  private func skip(_ reason: String) throws {
    print("  skipped: \(reason)")
    #if compiler(>=6.3)
      try Test.cancel(Comment(rawValue: reason))
    #endif
  }
}

extension Judgement {
  /// Where in the learner's file the failure shows. One that has no line of theirs is reported at the top.
  fileprivate func place(in path: String) -> (line: Int, column: Int) {
    if let error = diagnostics.first(where: { $0.severity == .error && $0.file == path }), let line = error.line {
      return (max(line, 1), max(error.column ?? 1, 1))
    }
    let check = firstFailure
    let line = (check?.file == path ? check?.line : nil) ?? check?.trace.last { $0.file == path }?.line
    return (max(line ?? 1, 1), 1)
  }
}
