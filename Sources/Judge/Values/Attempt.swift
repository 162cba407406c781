import Curriculum
import Foundation

/// A snapshot of a file. The Judge never reads the original, so a verdict belongs to exactly these bytes.
public struct SourceFile: Sendable, Hashable {
  /// The path to show in diagnostics and traces.
  public var path: String
  public var bytes: [UInt8]
  /// The plain name that the file is compiled under, once it is part of a `CompilationUnit`.
  var compiledName: String = ""

  public init(path: String, bytes: [UInt8]) {
    self.path = path
    self.bytes = bytes
  }

  /// The text of a line, counted from 1.
  func line(_ number: Int) -> String? {
    guard number > 0 else { return nil }
    let lines = bytes.split(separator: 0x0A, maxSplits: number, omittingEmptySubsequences: false)
    return number <= lines.count ? String(decoding: lines[number - 1].prefix(1000), as: UTF8.self) : nil
  }
}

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
