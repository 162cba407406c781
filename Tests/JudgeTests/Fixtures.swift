import Curriculum
import Foundation
import TestSupport

@testable import Judge

extension SourceFile {
  init(_ path: String, _ text: String) { self.init(path: path, bytes: Array(text.utf8)) }
}

extension Profile {
  static let plain = Profile.library(nonsendingByDefault: false)
}

/// A tiny exercise: `answer()` must return 42.
enum Sample {
  static let path = "Exercises/01-basics/Answer.swift"
  static let right = "func answer() async -> Int { 42 }\n"
  static let checks = """
    import Interleaving
    import Testing

    @Test("the answer is right", .everySchedule) func isRight() async {
      let value = await answer()
      // The secret is 42.
      #expect(value == 42, "Think again.")
    }

    @Test func comesAfter() {}
    """

  /// The answer, with `statement` run first, on line 2.
  static func running(_ statement: String) -> String {
    "func answer() async -> Int {\n  \(statement)\n  return 42\n}\n"
  }

  static func attempt(_ source: String, checks: String = checks, profile: Profile = .plain, allow: Set<String> = [])
    -> Attempt
  {
    Attempt(
      exercise: Exercise(
        id: "answer", module: "01-basics", title: "Answer", file: "Answer.swift", profile: profile, allow: allow),
      source: SourceFile(path, source), checks: [SourceFile("Lessons/01-basics/answer/Checks.swift", checks)])
  }
}

extension Options {
  /// Shares the user's built libraries, and no verdicts, whatever the test's own environment says.
  static func fresh(adding variables: [String: String] = [:]) -> Options {
    var options = Options(reusesVerdicts: false)
    options.environment["AWAITLINGS_NO_CACHE"] = nil
    options.environment.merge(variables) { $1 }
    return options
  }
}

extension Judge {
  static func real(_ options: Options = .fresh()) async throws -> Judge {
    try await Judge(library: LibrarySources(root: Project.root), options: options)
  }
}

func isRunning(_ pid: pid_t) -> Bool {
  // A killed process whose parent is gone may wait a while to be reaped.
  let status = FileManager.default.contents(atPath: "/proc/\(pid)/stat").map { String(decoding: $0, as: UTF8.self) }
  return kill(pid, 0) == 0 && status?.contains(") Z ") != true
}

/// Waits, for as long as a very busy machine may need, until `condition` holds.
func eventually(_ condition: () throws -> Bool) async throws -> Bool {
  for _ in 1...6000 {
    if try condition() { return true }
    try await Task.sleep(for: .milliseconds(50))
  }
  return false
}
