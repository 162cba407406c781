import Judge

extension JudgementReport {
  /// A failure that no check accounts for: the first error on its line, and what it means.
  func problem(under heading: [Line]) -> [Line] {
    guard let error = judgement.firstError else {
      let messages = judgement.checks.first { !$0.passed }?.messages ?? []
      return .paragraphs([heading + indented(messages), explanation(unlessIn: messages), advice])
    }
    let notes = error.notes.prefix(2).flatMap { note in
      let label = note.file == error.file ? note.line.map { "Line \($0): " } : nil
      return Line(note.message).wrapped(to: width, first: Line(label ?? "Note: ", .faint))
    }
    let meaning = judgement.verdict == .ruleBroken ? nil : Explanation.matching(error)
    let others = judgement.diagnostics.count { $0.severity == .error } - 1
    let rest = others > 0 ? Line("\(others.counting("more error")) after this one.", .faint).wrapped(to: width) : []
    return .paragraphs([
      heading + indented([error.message]),
      place(error.file, line: error.line, column: error.column) + excerpt(of: error) + notes,
      explanation(unlessIn: [error.message]), advice, meaning?.lines(width: width, within: judgement.id) ?? [], rest,
    ])
  }

  /// For a verdict that the Judge has nothing more to say about.
  private var advice: [Line] {
    guard judgement.explanation == nil else { return [] }
    let text: String? =
      switch judgement.verdict {
      case .crashed: "The program trapped before its checks could end."
      case .limitExceeded: "Look for a loop that never ends, or one that keeps printing or allocating."
      case .incomplete: "A pass needs every check to run to its end, with none skipped or cancelled."
      case .passed, .compileFailed, .ruleBroken, .checksFailed: nil
      }
    return text.map { Line($0).wrapped(to: width) } ?? []
  }

  var warnings: [Line] {
    judgement.diagnostics.filter { $0.severity == .warning }.prefix(3).flatMap { warning in
      Line(warning.message).wrapped(to: width, first: Line("Warning: ", .warning)) + excerpt(of: warning)
    }
  }

  /// The line of code, with a caret under the column. A long line is cut so that the caret stays in view.
  private func excerpt(of diagnostic: Diagnostic) -> [Line] {
    guard let code = diagnostic.code, let number = diagnostic.line else { return [] }
    let gutter = Line("\(number) │ ", .faint).rightAligned(in: 7)
    let room = max(8, width - gutter.width)
    var text = code.drop(while: \.isWhitespace)
    guard let column = diagnostic.column else { return [gutter + Highlighter.line(String(text)).truncated(to: room)] }
    // The compiler counts columns in bytes.
    let skipped = code.utf8.count - text.utf8.count
    var before = String(decoding: text.utf8.prefix(max(0, column - 1 - skipped)), as: UTF8.self)[...]
    var ellipsis: Line = ""
    if before.count > room - 4 {
      text = text.dropFirst(before.count - room / 2)
      before = before.suffix(room / 2)
      ellipsis = Line("…", .faint)
    }
    let caret = Line(spaces: ellipsis.width + Line(String(before)).width) + Line("^", .failure)
    return [
      gutter + (ellipsis + Highlighter.line(String(text))).truncated(to: room),
      Line("│ ", .faint).rightAligned(in: gutter.width) + caret,
    ]
  }
}
