import Foundation
import Reports
import TestSupport
import Testing

@testable import Classroom

#if canImport(FoundationXML)
  import FoundationXML
#endif

@Suite struct GradeReportTests {
  let tiny = try! TinyCourse()
  let book: Gradebook
  let journal: Journal

  init() async throws {
    let folder = try tiny.submissions([
      "<img src=x>\u{1B}/Alpha.swift": "]]></pre><script>\u{1}", "=1+1/Alpha.swift": "3", "=1+1/Beta.swift": "2",
    ])
    let assignment = try tiny.assignment(
      """
      {"title":"A & B","partialCredit":true,
       "exercises":[{"id":"alpha","points":2.5,"hiddenChecks":"more/Secret.swift"},"beta"]}
      """)
    book = try await tiny.gradebook(folder.url, assignment: assignment)
    journal = Journal(in: tiny.folder.url(of: "out"))
  }

  func feedback(_ index: Int, reveals: Bool = false) throws -> Feedback {
    let grade = book.grades[index]
    return Feedback(
      grade, assignment: book.assignment, judgements: try grade.marks.map(journal.judgement),
      revealsHiddenChecks: reveals)
  }

  func object(_ text: String) throws -> (top: [String: Any], tests: [[String: Any]]) {
    let top = try #require(JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
    return (top, top["tests"] as? [[String: Any]] ?? [])
  }

  @Test func namesAndOutputStayText() throws {
    #expect(GradeTable.grades(book).hasSuffix("\n<img src=x>␛,0,,0,graded\n'=1+1,1.66,1,2.66,graded\n"))
    #expect(book.grades.map(Feedback.path) == ["feedback/_img src_x__.txt", "feedback/_1_1.txt"])
    let html = try ClassReport(book, judgement: journal.judgement).html
    #expect(html.contains("&lt;img src=x&gt;") && html.contains("&lt;script&gt;"))
    #expect(!html.contains("<img") && !html.contains("<script"))
    var junit = JUnit(title: book.assignment.title)
    for index in 0...1 { junit.add(try feedback(index)) }
    let xml = try XMLDocument(xmlString: junit.text)
    #expect(
      try xml.nodes(forXPath: "//testcase/failure/@type").map(\.stringValue) == [
        "compileFailed", "missing", "checksFailed",
      ])
    #expect(xml.rootElement()?.attribute(forName: "failures")?.stringValue == "3")
  }

  @Test func aStudentSeesTheirOwnTraceAndNothingOfAHiddenCheck() throws {
    let shown = try feedback(1)
    for text in try [shown.text, shown.gradescope(), shown.exercism(), shown.classroom50(environment: [:], date: .now)]
    {
      #expect(text.contains("hidden check 1") && text.contains("own line") && !text.contains("secret"))
    }
    #expect(try feedback(1, reveals: true).text.contains("message of secretCheck"))
  }

  @Test func gradescopeWithholdsAScoreThatRestsOnHiddenChecks() throws {
    let (top, tests) = try object(feedback(1).gradescope())
    #expect(top["score"] as? Double == 2.66)
    #expect(top["output_format"] as? String == "text")
    #expect(tests.map { $0["visibility"] as? String } == ["visible", "after_published", "visible"])
    #expect(tests.map { $0["status"] as? String } == ["passed", "failed", "passed"])
    #expect(tests.map { $0["max_score"] as? Double } == [0, 2.5, 1])
  }

  @Test func exercismCallsACompileFailureAnError() throws {
    let (broken, failing) = try (object(feedback(0).exercism()), object(feedback(1).exercism()))
    #expect(broken.top["status"] as? String == "error" && broken.top["message"] != nil)
    #expect(failing.top["status"] as? String == "fail" && failing.top["message"] == nil)
    #expect(failing.tests.map { $0["status"] as? String } == ["pass", "pass", "fail", "pass", "pass"])
  }

  @Test func classroom50HasWholeScoresAndOnlyItsOwnKeys() throws {
    let environment = ["CLASSROOM": "cs1", "OWNER": "bo", "COMMIT_URL": "c", "REVIEW_URL": ""]
    let (top, _) = try object(feedback(1).classroom50(environment: environment, date: Date(timeIntervalSince1970: 0)))
    #expect(
      top.filter { $0.key != "tests" }.mapValues { "\($0)" } == [
        "schema": "classroom50/result/v1", "classroom": "cs1", "assignment": "A & B", "assignment_type": "individual",
        "owner": "bo", "submission": "submit/local", "commit": "c", "release": "local", "review": "c",
        "datetime": "1970-01-01T00:00:00Z", "score": "2", "max-score": "4",
      ])
  }
}
