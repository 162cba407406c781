import Curriculum
import Foundation
import Toolchains

/// One answer to one exercise, with the checks to hold it to.
public struct Attempt: Sendable {
  public var exercise: Exercise
  public var source: SourceFile
  /// The exercise's checks, then any that an instructor added.
  public var checks: [SourceFile]

  public init(exercise: Exercise, source: SourceFile, checks: [SourceFile]) {
    self.exercise = exercise
    self.source = source
    self.checks = checks
  }

  /// Holds `source` to the checks that the course has for the exercise.
  public init(course: Course, exercise: Exercise, source: [UInt8]) throws {
    guard let checks = try? Data(contentsOf: course.url(of: exercise.checksPath)) else {
      throw JudgeError.unreadableChecks(path: exercise.checksPath)
    }
    self.init(
      exercise: exercise, source: SourceFile(path: exercise.path, bytes: source),
      checks: [SourceFile(path: exercise.checksPath, bytes: [UInt8](checks))])
  }
}
