import Curriculum
import Judge

/// What storing the files in `Exercises` as the pristine starters would change.
public struct StarterSync: Sendable {
  public private(set) var starters: Starters
  public private(set) var added: [String] = []
  public private(set) var changed: [String] = []
  public private(set) var removed: [String] = []
  /// Files that solve their exercise, and so are someone's work and not starters.
  public private(set) var solved: [Exercise] = []

  /// Each new or changed file is judged, because a solved one need not match any stored answer.
  public init(_ selection: Selection, stored: Starters, judge: Judge, jobs: Int) async throws {
    if let problem = selection.problems.first { throw problem }
    let course = selection.course
    starters = stored
    var attempts: [Attempt] = []
    for exercise in selection.exercises {
      let source = try course.bytes(at: exercise.path)
      guard !stored.isPristine(source, id: exercise.id) else { continue }
      let answers = ([exercise.solutionPath] + course.fixes("right", of: exercise)).map { try? course.text(at: $0) }
      if answers.contains(PlainText.decode(source)) {
        solved.append(exercise)
        continue
      }
      attempts.append(try Attempt(course: course, exercise: exercise, source: source))
    }
    try await attempts.forEachInOrder(jobs: jobs) {
      try await judge.judge($0).verdict
    } receive: { attempt, verdict in
      let id = attempt.exercise.id
      guard verdict != .passed else { return solved.append(attempt.exercise) }
      if stored[id] == nil { added.append(id) } else { changed.append(id) }
      starters[id] = attempt.source.bytes
    }
    if selection.isWholeCourse { removed = stored.ids.filter { course.exercise(id: $0) == nil } }
    for id in removed { starters[id] = nil }
  }
}
