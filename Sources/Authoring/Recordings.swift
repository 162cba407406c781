import Curriculum
import Foundation
import Judge
import Platform

/// Stores how each starter fails, beside its lesson.
public enum Recordings {
  /// Returns the ids of the exercises whose recording was written, changed or removed.
  public static func refresh(_ selection: Selection, starters: Starters, judge: Judge, jobs: Int) async throws
    -> [String]
  {
    let course = selection.course
    let attempts = try selection.exercises.filter { judge.lack(for: $0) == nil }.map {
      try Attempt(course: course, exercise: $0, source: starters.source(of: $0, in: course))
    }
    var changed: [String] = []
    var failure: (any Error)?
    try await attempts.forEachInOrder(jobs: jobs) {
      try await Recording($0.exercise.kind == .review ? judge.trace($0) : judge.judge($0), of: $0)?.encoded()
    } receive: { attempt, bytes in
      let url = course.url(of: attempt.exercise.recordingPath)
      guard bytes != (try? Data(contentsOf: url)).map(Array.init) else { return }
      changed.append(attempt.exercise.id)
      do {
        if let bytes { try AtomicFile.write(bytes, to: url) } else { try FileManager.default.removeItem(at: url) }
      } catch {
        failure = error
      }
    }
    if let failure { throw failure }
    return changed
  }
}
