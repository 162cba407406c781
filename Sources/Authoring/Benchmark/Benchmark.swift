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
  private static let exercisesPerTurn: Int = 5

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
    rows += try await courseRows(judge: judge, baseline: baseline, progress: progress)
    return rows
  }

  private func courseRows(judge: Judge, baseline: Baseline, progress: (String) -> Void) async throws -> [Row] {
    guard !exercises.isEmpty else { return [] }
    progress("Timing \(exercises.count) exercises")
    let starters = try Starters.load(root: course.root)
    var (first, edited, solutions, others): ([Row], [Row], [Row], [Row]) = ([], [], [], [])
    var baselines: [Edit: Timing] = [:]
    for (index, exercise) in exercises.enumerated() {
      if index.isMultiple(of: Self.exercisesPerTurn) { baselines = try await turn(of: baseline, index) }
      func timed(_ edit: Edit, _ answer: Attempt) async throws -> Row {
        row(for: edit, of: "course median", timing: try await time(answer, with: judge), baselines: baselines)
      }
      first.append(try await timed(.declaration, attempt(exercise, .body, 0, variant: 1)))
      edited.append(try await timed(.body, attempt(exercise, .body, 1, variant: 1)))

      // The edit that a learner makes in watch mode, once they have read the starter's verdict. By then the checks are
      // ready for the solution's declarations, so an answer of another design is timed too.
      func saving(_ source: [UInt8]?) throws -> Attempt { try attempt(exercise, .body, 0, variant: 2, from: source) }
      let (starter, solution) = try (saving(starters.source(of: exercise, in: course)), saving(nil))
      func solved(by answer: Attempt) async throws -> Row {
        try await timed(starter.source.hasTheDeclarations(of: answer.source) ? .body : .declaration, answer)
      }
      _ = try await judge.judge(starter)
      await judge.compileChecks(after: starter, solution: solution.source.bytes)
      solutions.append(try await solved(by: solution))
      if let path = course.fixes("right", of: exercise).first {
        others.append(try await solved(by: saving(course.bytes(at: path))))
      }
    }
    let attempts = try exercises.map { try attempt($0, .body, 0, variant: 1) }
    let again = try await Timing {
      let fresh = try await Judge(library: library)
      for unchanged in attempts { _ = try await fresh.judge(unchanged) }
    }
    let medians = [
      edited.median(), first.median(), solutions.median(named: "starter → solution, course median"),
      others.median(named: "starter → another right answer, course median"),
    ]
    let slowest = edited.indices.max { edited[$0].timing.wall < edited[$1].timing.wall } ?? 0
    return medians.compactMap(\.self) + [
      Row(
        measure: "slowest exercise (\(exercises[slowest].id))", baselineName: "swift test",
        timing: edited[slowest].timing, baseline: edited[slowest].baseline, target: 1),
      Row(
        measure: "\(exercises.count) unchanged exercises again", baselineName: "the first time", timing: again,
        baseline: first.map(\.timing).total, target: 0.02),
    ]
  }

  /// One edit of each kind. A machine's speed drifts, so the next few exercises are held against these alone.
  private func turn(of baseline: Baseline, _ number: Int) async throws -> [Edit: Timing] {
    let reference = try course.exercise(named: Self.referenceID)
    func test(round: Int) async throws -> Timing {
      try await baseline.test(attempt(reference, .body, round, variant: 3 + number).source.bytes)
    }
    return try await [.declaration: test(round: 0), .body: test(round: 1)]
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

extension [Benchmark.Row] {
  /// The row with the median ratio.
  fileprivate func median(named measure: String? = nil) -> Benchmark.Row? {
    guard var row = sorted(by: { $0.ratio < $1.ratio }).dropFirst(count / 2).first else { return nil }
    row.measure = measure ?? row.measure
    return row
  }
}
