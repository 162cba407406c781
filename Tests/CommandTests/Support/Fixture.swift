import Curriculum
import Foundation
import TestSupport

/// A fresh copy of a course of three exercises: `greeting`, `frozen` and `overdraft`.
struct Fixture {
  static let original = Project.root.appendingPathComponent("Tests/CommandTests/Fixture")
  static let greeting = "Exercises/01-basics/Greeting.swift"
  static let solvedGreeting = "let greeting = \"hello\"\n"

  let folder: TemporaryFolder

  init() throws {
    folder = try TemporaryFolder()
    for name in ["Exercises", "Lessons", "Solutions"] {
      try FileManager.default.copyItem(at: Self.original.appendingPathComponent(name), to: folder.url(of: name))
    }
    let course = try Course.load(root: folder.url)
    var starters = Starters()
    for exercise in course.exercises { starters[exercise.id] = try course.bytes(at: exercise.path) }
    try folder.write(starters.encoded(), to: Starters.path)
  }

  func run(_ arguments: String..., input: String = "") async throws -> Run {
    try await Run.awaitlings(arguments, in: folder.url, input: input)
  }

  /// Each exercise's state, as `list --json` gives it.
  func states() async throws -> [String] {
    struct List: Decodable {
      let exercises: [[String: String]]
    }
    return try await run("list", "--json").decode(List.self).exercises.compactMap { $0["state"] }
  }
}
