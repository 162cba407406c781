import Testing

@testable import Exploration

@Suite struct CheckNameTests {
  /// Ids in the forms that Swift 6.3 gives them, and their names.
  private static let tests: [(id: String, name: String)] = [
    ("Exercise.over()/ids.swift:7:2", "over"), ("Exercise.over(a:)/ids.swift:8:2", "over"),
    ("Exercise.overdraws()/ids.swift:9:2", "overdraws"), ("Exercise.Bank/over()/ids.swift:13:23", "Bank.over"),
    ("Exercise.`version 1.2 works`()/ids.swift:2:2", "`version 1.2 works`"),
    ("Exercise.`version 1x2 works`()/ids.swift:3:2", "`version 1x2 works`"),
    ("Exercise.`a/b (c): d.*`()/ids.swift:3:2", "`a/b (c): d.*`"),
    ("Exercise.`^[x]+{2}|$? #é-`()/ids.swift:3:2", "`^[x]+{2}|$? #é-`"),
    ("Exercise.`tail/ids.swift:3:4`()/ids.swift:4:2", "`tail/ids.swift:3:4`"),
    ("Exercise.`arg. x`(`a/b.c`:)/ids.swift:6:2", "`arg. x`"),
    ("Exercise.`S. u/i (t): e`/`In.ner`/plain()/ids.swift:12:29", "`S. u/i (t): e`.`In.ner`.plain"),
  ]

  @Test(arguments: tests) func aNameSelectsItsOverloadsAndNothingElse(id: String, name: String) throws {
    #expect(CheckName.name(ofTest: id) == name)
    let filter = try Regex(CheckName.filter(for: name))
    #expect(Self.tests.allSatisfy { $0.id.contains(filter) == ($0.name == name) })
  }

  @Test func theNameInAReleasedTokenStillSelectsItsTest() throws {
    #expect(try "Exercise.`a/b (c): d.*`()/ids.swift:3:2".contains(Regex(CheckName.filter(for: "`a.b "))))
  }
}
