import Classroom
import Foundation
import Platform
import Reports

enum GradeFormat: String, CaseIterable {
  case html, canvas, moodle, junit, gradescope, classroom50, exercism
}

/// The `--out` folder of `grade`.
struct GradeFiles {
  let journal: Journal
  private let folder: URL
  private let formats: Set<GradeFormat>
  private let isSingle: Bool
  private let roster: Roster?
  private let revealsHiddenChecks: Bool

  /// Refuses now, rather than after the grading, a format that could not be written.
  init(_ invocation: Invocation, folder: URL, download: Download, roster: Roster?) throws {
    self.folder = folder
    self.roster = roster
    journal = Journal(in: folder)
    formats = Set(invocation.values("format").compactMap(GradeFormat.init))
    isSingle = download.isSingle && roster == nil
    revealsHiddenChecks = invocation.has("reveal-hidden")
    if let path = try invocation.path("roster"),
      ["grades.csv", "canvas.csv", "moodle.csv"].contains(where: { path.isInside(folder.appendingPathComponent($0)) })
    {
      throw Refusal(.usage, "The results would replace the roster. Rename it, or choose another --out.")
    }
    if formats.contains(.moodle), let roster, GradeTable.moodleKey(in: roster) == nil {
      throw Refusal(
        .badInput, "Moodle needs an email address, a username or an ID number in every row of the roster. Add one.")
    }
    if formats.contains(.moodle) && roster == nil {
      Console.error.print(
        "warning: without --roster, moodle.csv lists submissions by name, and Moodle imports it only if those are usernames."
      )
    }
  }

  /// Returns the names of what it wrote. One student's judgements are in memory at a time.
  func write(_ book: Gradebook) throws -> [String] {
    var names: [String] = []
    func save(_ text: String, as path: String) throws {
      try AtomicFile.write(Array(text.utf8), to: folder.appendingPathComponent(path), durable: false)
      let name = path.firstIndex(of: "/").map { String(path[...$0]) } ?? path
      if !names.contains(name) { names.append(name) }
    }
    try save(GradeTable.grades(book), as: "grades.csv")
    try save(GradesJSON(book).text, as: "grades.json")
    var junit = JUnit(title: book.assignment.title)
    let environment = ProcessInfo.processInfo.environment
    for grade in book.grades {
      try Task.checkCancellation()
      let feedback = Feedback(
        grade, assignment: book.assignment, judgements: try grade.marks.map(journal.judgement),
        revealsHiddenChecks: revealsHiddenChecks)
      try save(feedback.text, as: Feedback.path(for: grade))
      if formats.contains(.junit) { junit.add(feedback) }
      if let path = path(of: .gradescope, for: grade) { try save(feedback.gradescope(), as: path) }
      if let path = path(of: .exercism, for: grade) { try save(feedback.exercism(), as: path) }
      if let path = path(of: .classroom50, for: grade) {
        // The environment describes one submission.
        try save(feedback.classroom50(environment: isSingle ? environment : [:], date: .now), as: path)
      }
    }
    if formats.contains(.html) { try save(ClassReport(book, judgement: journal.judgement).html, as: "report.html") }
    if formats.contains(.junit) { try save(junit.text, as: "junit.xml") }
    if formats.contains(.canvas) { try save(GradeTable.canvas(book, roster: roster), as: "canvas.csv") }
    if formats.contains(.moodle) { try save(GradeTable.moodle(book, roster: roster), as: "moodle.csv") }
    return names
  }

  /// A single submission's results go where the service looks for them, unless two services want the same name.
  private func path(of format: GradeFormat, for grade: Grade) -> String? {
    guard formats.contains(format) else { return nil }
    let name = format == .classroom50 ? "result.json" : "results.json"
    let isTaken = format == .exercism && formats.contains(.gradescope)
    return isSingle && !isTaken ? name : "\(format.rawValue)/\(grade.fileName)/\(name)"
  }
}
