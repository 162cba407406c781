import Classroom
import Judge

/// One self-contained page for the instructor: who is stuck where, and the commonest mistakes. It has no script.
public struct ClassReport {
  /// How an answer is coloured.
  private enum Band: String, CaseIterable {
    case passed, checks, compile, untouched, absent, review

    init(_ mark: Mark) {
      switch (mark.status, mark.verdict) {
      case (.missing, _): self = .absent
      case (_, nil): self = .review
      case (_, .passed): self = .passed
      case _ where mark.isUntouched: self = .untouched
      case (_, .compileFailed), (_, .ruleBroken): self = .compile
      default: self = .checks
      }
    }

    var label: String {
      switch self {
      case .passed: "passed"
      case .checks: "fails when run"
      case .compile: "does not compile, or breaks a rule"
      case .untouched: "starter unchanged"
      case .absent: "missing"
      case .review: "not graded"
      }
    }

    /// So that colour is never the only difference.
    var symbol: String {
      switch self {
      case .passed: "✓"
      case .checks: "✗"
      case .compile: "!"
      case .untouched: "○"
      case .absent: "–"
      case .review: "?"
      }
    }
  }

  private let book: Gradebook
  private let mistakes: [(mistake: Mistake, example: Judgement?)]

  public init(_ book: Gradebook, judgement: (Mark) throws -> Judgement?) rethrows {
    self.book = book
    mistakes = try book.mistakes.prefix(15).map { ($0, try judgement($0.example)) }
  }

  public var html: String {
    let title = Escape.html(book.assignment.title)
    var figures = [("\(book.grades.count)", "students")] + book.headcounts.map { ("\($0.count)", $0.label) }
    if let median = book.medianTotal { figures.insert(("\(median)", "median of \(book.assignment.points)"), at: 1) }
    let legend = Band.allCases.map { "<li><span class=\"\($0)\">\($0.symbol)</span>\($0.label)</li>" }.joined()
    return """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
      <title>\(title): class report</title>
      <style>\(Self.style)</style>
      </head>
      <body>
      <h1>\(title)</h1>
      <ul class="figures">\(figures.map { "<li><b>\($0)</b> \($1)</li>" }.joined())</ul>
      \(concerns)
      <h2>Who is stuck where</h2>
      <ul class="legend">\(legend)</ul>
      \(book.assignment.problems.indices.map(exercise).joined(separator: "\n"))
      <h2>Most common mistakes</h2>
      \(mistakes.isEmpty ? "<p>No answer that was attempted fails.</p>" : mistakes.map(mistake).joined(separator: "\n"))
      <h2>Every student</h2>
      <ul class="legend">\(legend)</ul>
      <div class="scroll"><table>
      <thead><tr><th>Student</th>\(book.assignment.problems.map { "<th class=\"id\"><span>\($0.id)</span></th>" }.joined())\
      <th>Total</th><th>Status</th></tr></thead>
      <tbody>
      \(book.grades.map(row).joined(separator: "\n"))
      </tbody></table></div>
      </body>
      </html>

      """
  }

  private var concerns: String {
    var items = book.concerns.map { "<li>\(names($1)) \(Escape.html($0))</li>" }
    if !book.strays.isEmpty { items.append("<li>These name no student: \(Escape.html(book.strays.listed())).</li>") }
    guard !items.isEmpty else { return "" }
    let open = items.count <= 6 ? " open" : ""
    return
      "<details class=\"concerns\"\(open)><summary>\(items.count) to look at</summary><ul>\(items.joined())</ul></details>"
  }

  private func exercise(_ index: Int) -> String {
    let problem = book.assignment.problems[index]
    let bands = Dictionary(grouping: book.grades) { Band($0.marks[index]) }
    let bar = Band.allCases.compactMap { band in
      bands[band].map {
        "<span class=\"\(band)\" style=\"flex:\($0.count)\" title=\"\(band.label)\">\($0.count)</span>"
      }
    }
    let stuck = Dictionary(grouping: book.grades.filter { Band($0.marks[index]) != .passed }) { grade in
      let band = Band(grade.marks[index])
      return band == .checks || band == .compile ? grade.marks[index].reason ?? "" : band.label
    }
    let groups = stuck.sorted { ($1.value.count, $0.key) < ($0.value.count, $1.key) }.map {
      "<dt>\(Escape.html($0)) (\($1.count))</dt><dd>\(names($1.map(\.student)))</dd>"
    }
    return """
      <details class="exercise"><summary><span class="name">\(problem.id)</span><span class="bar">\(bar.joined())</span>\
      </summary><p>\(Escape.html(problem.exercise.title)), \(problem.points) points</p><dl>\(groups.joined())</dl></details>
      """
  }

  private func mistake(_ mistake: Mistake, example: Judgement?) -> String {
    let isFirst = mistake.problem.id == mistakes[0].mistake.problem.id && mistake.reason == mistakes[0].mistake.reason
    let shown = example.map { "<pre>\(Escape.html(JudgementReport($0, width: 100).text))</pre>" } ?? ""
    return """
      <details class="mistake"\(isFirst ? " open" : "")><summary><b>\(mistake.students.count)</b><span class="name">\(mistake.problem.id)</span>\
      <span>\(Escape.html(mistake.reason))</span></summary>\(shown)<p>\(names(mistake.students))</p></details>
      """
  }

  private func row(_ grade: Grade) -> String {
    let cells = grade.marks.map { mark in
      let band = Band(mark)
      let score = mark.points.map { " \($0)" } ?? ""
      return "<td class=\"\(band)\" title=\"\(Escape.html(mark.reason ?? band.label))\">\(band.symbol)\(score)</td>"
    }
    return "<tr><th scope=\"row\">\(Escape.html(grade.student))</th>\(cells.joined())"
      + "<td><b>\(grade.total?.description ?? "")</b></td><td class=\"status\">\(grade.statusWords)</td></tr>"
  }

  private func names(_ students: [String]) -> String {
    students.map { "<bdi>\(Escape.html($0))</bdi>" }.joined(separator: " ")
  }
}
