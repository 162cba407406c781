import Curriculum
import TestSupport
import Testing

@testable import Classroom
@testable import Reports

@Suite struct RosterTests {
  static let clean = "Name,ID,Email\n\"Núñez, Ana\",007,ana@example.edu\nBo Li,12,bo@example.edu\n"

  @Test(arguments: [
    ("\u{FEFF}" + clean.replacing("\n", with: "\r\n")).bytes, ("\u{FEFF}" + clean).utf16Bytes, clean.utf16Bytes,
    clean.unicodeScalars.map { UInt8($0.value) }, "```csv\n\(clean)```\n".bytes,
    "sep=;\nCS 101, autumn;;\n;;\nE-MAIL; name ;Student_ID\rana@example.edu;Núñez, Ana;=\"007\"\r;;\rbo@example.edu;Bo  Li;12;"
      .bytes,
    "Name\tID\tEmail\nNúñez, Ana\t'007\tana@example.edu\nBo Li\t12\tbo@example.edu\nBo Li\t12\tbo@example.edu".bytes,
  ])
  func savingChangesNothing(bytes: [UInt8]) throws {
    let rows = try Roster(bytes, file: "r").rows.map { [$0.name, $0[.id], $0[.email]] }
    #expect(rows == [["Núñez, Ana", "007", "ana@example.edu"], ["Bo Li", "12", "bo@example.edu"]])
  }

  @Test(arguments: [
    ("Name,ID\nA,1\nB,1\n", 3, "also on line 2"), ("Name,ID\nA,1\n\"B,2\nC,3\n", 3, "never closed"),
    ("Name,ID\nLi, Bo,2\n", 2, "more cells"), ("Ana,1\nBo,2\n", 1, "no header"), ("Name,ID\n", 1, "no student"),
    ("Name;ID\nA;1,23E+11\n", 2, "shortened"), ("Name,Late\nA,perhaps\n", 2, "yes or no"),
  ])
  func anErrorNamesItsLineAndCause(text: String, line: Int, cause: String) {
    let error = #expect(throws: FileProblem.self) { try Roster(text.bytes, file: "r") }
    #expect(error?.line == line)
    #expect(error?.cause.contains(cause) == true)
  }

  @Test func aSingleColumnKeepsItsCommas() throws {
    #expect(try Roster("Student\nLi, Bo\nana\n".bytes, file: "r").rows.map(\.name) == ["Li, Bo", "ana"])
  }

  @Test func anyCellSurvivesWritingAndNeverStartsAFormula() throws {
    var random = SeededGenerator(seed: 7)
    for _ in 0..<300 {
      let cells = (0..<3).map { _ in
        String((0..<5).map { _ in "a,;\"\n=+-@é\u{301}".randomElement(using: &random)! }) + "z"
      }
      let read = try DelimitedRow.split(GradeTable.csv([cells]), at: ",", file: "r").map(\.cells)
      #expect(read == [cells.map { "=+-@\n".unicodeScalars.contains($0.unicodeScalars.first!) ? "'" + $0 : $0 }])
    }
  }
}
