/// What the parent process wants beyond a verdict. It says so through the environment.
struct Request: Sendable {
  static let current: Request = Request()

  /// The text of the one schedule to run.
  let replay: String? = System.environment("INTERLEAVING_REPLAY")
  /// The choices that a learner has made so far.
  let choices: [Int]? = System.environment("INTERLEAVING_PLAY")?.split(separator: ",").compactMap { Int($0) }
  let wantsTrace: Bool = System.environment("INTERLEAVING_TRACE") != nil
  /// Collect what each schedule shows, and go on after a failure.
  let wantsOutcomes: Bool = System.environment("INTERLEAVING_OUTCOMES") != nil
  /// The explorer's own tests compare its search with `unreduced` and with `real`.
  let reduces: Bool = System.environment("INTERLEAVING_SEARCH") != "unreduced"
  let usesRealRuntime: Bool = System.environment("INTERLEAVING_SEARCH") == "real"
  /// The steps that the systematic search may take. Sampling gets a third as many again.
  let budget: Int = System.environment("INTERLEAVING_BUDGET").flatMap { Int($0) } ?? 300_000

  static func outcome(shown: [String], failure: FailureKind?) -> String {
    failure.map { "(\($0.rawValue))" } ?? shown.joined(separator: ", ")
  }

  static func json(outcomes: Set<String>) -> JSON { .object(["outcomes": .array(outcomes.sorted().map(JSON.string))]) }
}
