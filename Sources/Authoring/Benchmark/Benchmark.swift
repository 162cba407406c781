import Curriculum
import Foundation
import Judge

/// Times the Judge beside its baselines, taking turns so that a busy machine slows both alike.
///
/// Every timed source is newly edited, so no stored verdict can answer, except in the row that measures just that.
public struct Benchmark: Sendable {
  public struct Row: Sendable {
    public var measure: String
    public var baselineName: String
    public var timing: Timing
    public var baseline: Timing
    /// The greatest ratio of wall times that the project accepts.
    public var target: Double

    var ratio: Double { timing.wall / baseline.wall }
  }

  public struct Failure: Error, CustomStringConvertible {
    public var description: String
  }

  /// An edit inside a function reuses the compiled checks. One to a declaration cannot, and the error is in one.
  private enum Edit: String, CaseIterable {
    case body, declaration, error
  }

  private static let referenceID: String = "reentrancy"

  private let course: Course
  private let exercises: [Exercise]
  private let library: LibrarySources
  private let rounds: Int
  /// Keeps this run's edits apart from those of any earlier one.
  private let salt: Int = Int.random(in: 0..<1 << 40)

  /// `probe` is ignored, as the option of that name is.
  public init(course: Course, exercises: [Exercise], library: LibrarySources, rounds: Int, probe: URL? = nil) {
    self.course = course
    self.exercises = exercises
    self.library = library
    self.rounds = rounds
  }

  public func run(progress: (String) -> Void) async throws -> [Row] {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("awaitlings-\(UUID().uuidString)")
    defer { try? FileManager.default.removeItem(at: folder) }
    let reference = try course.exercise(named: Self.referenceID)
    let baseline = try Baseline(for: attempt(reference, .body, 0), in: folder)
    let judge = try await Judge(library: library)
    progress("Warming up")
    _ = try await baseline.test(attempt(reference, .body, 0).source.bytes)
    _ = try await time(attempt(reference, .body, 0), with: judge)

    var (own, theirs): ([Edit: [Timing]], [Edit: [Timing]]) = ([:], [:])
    for edit in Edit.allCases {
      progress("Timing \(Self.referenceID): \(edit.rawValue) edits")
      for round in 1...rounds {
        let edited = try attempt(reference, edit, round)
        let measure = edit == .error ? baseline.compileWithError : baseline.test
        theirs[edit, default: []].append(try await measure(edited.source.bytes))
        own[edit, default: []].append(try await time(edited, with: judge, passes: edit != .error))
      }
    }
    let baselines = theirs.mapValues(\.median)
    var rows = Edit.allCases.map { edit in
      row(for: edit, of: Self.referenceID, timing: own[edit, default: []].median, baselines: baselines)
    }
    rows += try await courseRows(judge: judge, baselines: baselines, progress: progress)
    return rows
  }

  private func courseRows(judge: Judge, baselines: [Edit: Timing], progress: (String) -> Void) async throws -> [Row] {
    guard !exercises.isEmpty else { return [] }
    progress("Timing \(exercises.count) exercises")
    var (first, edited): ([Timing], [Timing]) = ([], [])
    let attempts = try exercises.map { try attempt($0, .body, 0, variant: 1) }
    let solving = try await solvingRows(judge: judge, baselines: baselines)
    for unseen in attempts {
      first.append(try await time(unseen, with: judge))
      edited.append(try await time(attempt(unseen.exercise, .body, 1, variant: 1), with: judge))
    }
    let again = try await Timing {
      let fresh = try await Judge(library: library)
      for unchanged in attempts { _ = try await fresh.judge(unchanged) }
    }
    let slowest = edited.indices.max { edited[$0].wall < edited[$1].wall } ?? 0
    let medians = [
      row(for: .body, of: "course median", timing: edited.median, baselines: baselines),
      row(for: .declaration, of: "course median", timing: first.median, baselines: baselines),
    ]
    return medians + solving + [
      Row(
        measure: "slowest exercise (\(exercises[slowest].id))", baselineName: "swift test", timing: edited[slowest],
        baseline: baselines[.body] ?? edited[slowest], target: 1),
      Row(
        measure: "\(exercises.count) unchanged exercises again", baselineName: "the first time", timing: again,
        baseline: first.total, target: 0.02),
    ]
  }

  /// The edit that a learner makes in watch mode, once they have read the starter's verdict. The checks are ready for the
  /// solution's declarations by then, so a second row times an answer of another design, which may declare others.
  private func solvingRows(judge: Judge, baselines: [Edit: Timing]) async throws -> [Row] {
    let starters = try Starters.load(root: course.root)
    var (solutions, others): ([Row], [Row]) = ([], [])
    for exercise in exercises {
      func saving(_ source: [UInt8]?) throws -> Attempt { try attempt(exercise, .body, 0, variant: 2, from: source) }
      let (starter, solution) = try (saving(starters.source(of: exercise, in: course)), saving(nil))
      func timed(_ answer: Attempt) async throws -> Row {
        let edit: Edit = starter.source.hasTheDeclarations(of: answer.source) ? .body : .declaration
        return row(for: edit, of: "", timing: try await time(answer, with: judge), baselines: baselines)
      }
      _ = try await judge.judge(starter)
      await judge.compileChecks(after: starter, solution: solution.source.bytes)
      solutions.append(try await timed(solution))
      if let path = course.fixes("right", of: exercise).first {
        others.append(try await timed(saving(course.bytes(at: path))))
      }
    }
    return [("solution", solutions), ("another right answer", others)].compactMap { answer, rows in
      var median = rows.sorted { $0.ratio < $1.ratio }.dropFirst(rows.count / 2).first
      median?.measure = "starter → \(answer), course median"
      return median
    }
  }

  private func row(for edit: Edit, of subject: String, timing: Timing, baselines: [Edit: Timing]) -> Row {
    let baseline = baselines[edit] ?? timing
    return edit == .error
      ? Row(measure: "edit → compile error", baselineName: "swiftc -c", timing: timing, baseline: baseline, target: 1.3)
      : Row(
        measure: "\(edit.rawValue) edit → pass, \(subject)", baselineName: "swift test", timing: timing,
        baseline: baseline, target: 0.3)
  }

  /// The solution, or another source, with a function added whose body or name differs in each round.
  private func attempt(_ exercise: Exercise, _ edit: Edit, _ round: Int, variant: Int = 0, from source: [UInt8]? = nil)
    throws -> Attempt
  {
    let name = "\(edit.rawValue)\(salt)_\(variant)_\(edit == .body ? 0 : round)"
    let value = edit == .error ? "\"\(round)\"" : "\(round)"
    let addition = "\nfunc \(name)() -> Int { \(value) }\n"
    return try Attempt(
      course: course, exercise: exercise, source: (source ?? course.bytes(at: exercise.solutionPath)) + addition.utf8)
  }

  private func time(_ attempt: Attempt, with judge: Judge, passes: Bool = true) async throws -> Timing {
    try await Timing {
      let judgement = try await judge.judge(attempt)
      guard judgement.verdict != (passes ? .passed : .compileFailed), !judgement.needsExplorer else { return }
      throw Failure(
        description: "The edited solution of \(attempt.exercise.id) got \(judgement.verdict). "
          + "Run `awaitlings author verify \(attempt.exercise.id)`.")
    }
  }
}
