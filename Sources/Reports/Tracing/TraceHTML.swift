import Curriculum
import Judge

/// One self-contained page with each check's steps, source and timeline. All of it is in the markup, so it reads
/// without its script, which only moves a marker.
public struct TraceHTML {
  private let judgement: Judgement
  private let sources: [(path: String, text: String)]

  /// `sources` holds each file's text by its path. Only those that a step passes through are included.
  public init(_ judgement: Judgement, sources: [String: String]) {
    self.judgement = judgement
    let visited = Set(judgement.checks.flatMap(\.trace).map(\.file))
    self.sources = sources.filter { visited.contains($0.key) }.sorted { $0.key < $1.key }.map { ($0, $1) }
  }

  public var page: String {
    let checks = judgement.tracedChecks
    let tabs = checks.map { "<button type=\"button\">\(Self.badge(of: $0)) \(Escape.html($0.promise))</button>" }
    return """
      <!doctype html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta http-equiv="Content-Security-Policy" \
      content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
      <title>\(Escape.html(judgement.id)): trace</title>
      <style>
      \(Self.style)
      </style>
      </head>
      <body>
      <header><h1>\(Escape.html(judgement.id))</h1>
      <nav aria-label="Checks" hidden>\(tabs.joined())</nav></header>
      <main>
      <div class="checks">
      \(checks.map(section).joined(separator: "\n"))
      </div>
      <aside aria-label="Source">\(sources.indices.map(listing).joined())</aside>
      </main>
      <footer hidden>
      <button type="button" id="back">← Back</button><button type="button" id="forward">Step →</button>
      <output id="status" aria-live="polite"></output>
      <span class="keys"><kbd>←</kbd> <kbd>→</kbd> step · <kbd>Home</kbd> <kbd>End</kbd> · <kbd>c</kbd> next check</span>
      </footer>
      <script>
      \(Self.script)
      </script>
      </body>
      </html>

      """
  }

  private static func badge(of check: CheckResult) -> String {
    check.passed ? "<b class=\"pass\">PASS</b>" : "<b class=\"fail\">FAIL</b>"
  }

  private func section(of check: CheckResult) -> String {
    func paragraphs(_ texts: [String?], _ kind: String) -> String {
      texts.compactMap(\.self).map { "<p class=\"\(kind)\">\(Self.markup(Line(sentence: $0)))</p>" }.joined()
    }
    let lead = check.passed ? "It \(check.coverage). \(check.introduction ?? "This is one run:")" : check.introduction
    return """
      <section><h2>\(Self.badge(of: check)) \(Escape.html(check.promise))</h2>
      \(check.account.map { "<p class=\"message\">\(Escape.html($0))</p>" }.joined())
      \(Timeline(check.timeline).map(figure) ?? "")
      \(paragraphs([lead], "lead"))
      \(check.trace.isEmpty ? "" : table(of: check.trace))
      \(paragraphs([check.cause], "cause"))\(paragraphs([check.note], "lead"))</section>
      """
  }

  private func table(of trace: [TraceStep]) -> String {
    let tasks = TraceTable(trace, width: 0).tasks
    let headings = tasks.enumerated().map {
      "<th scope=\"col\" class=\"task\($0 % 4)\">\(Escape.html(TraceTable.name(of: $1)))</th>"
    }
    let rows = trace.enumerated().map { index, step in
      let place = sources.firstIndex { $0.path == step.file }.map { "line-\($0)-\(step.line)" } ?? ""
      let caption = "\(TraceTable.name(of: step.task)) \(step.whereabouts)\(step.event.map { ": \($0)" } ?? "")"
      let cells = tasks.enumerated().map { column, task in
        guard task == step.task else { return "<td></td>" }
        let event = step.event.map { " <em>\(Escape.html($0))</em>" } ?? ""
        let code = Self.markup(Highlighter.line(step.code))
        return "<td><b class=\"task\(column % 4)\">\(step.line)</b> \(code)\(event)</td>"
      }
      return "<tr data-line=\"\(place)\" data-caption=\"\(Escape.html(caption))\">"
        + "<th scope=\"row\">\(index + 1)</th>\(cells.joined())</tr>"
    }
    return "<div class=\"steps\"><table><thead><tr><th scope=\"col\">step</th>\(headings.joined())</tr></thead>\n"
      + "<tbody>\(rows.joined(separator: "\n"))</tbody></table></div>"
  }

  private func figure(of timeline: Timeline) -> String {
    func block(_ span: Span, kind: String, text: String, detail: String) -> String {
      let (left, right) = (timeline.fraction(at: span.startMilliseconds), timeline.fraction(at: span.end))
      let (position, width) = ((left * 10_000).rounded() / 100, ((right - left) * 10_000).rounded() / 100)
      return "<span class=\"\(kind)\" style=\"left:\(position)%;width:\(width)%\" tabindex=\"0\" "
        + "title=\"\(Escape.html(detail))\">\(Escape.html(text))</span>"
    }
    func lane(_ title: String, _ blocks: [String]) -> String {
      "<div class=\"lane\"><span>\(title)</span><div class=\"\(title == "frames" ? "frames" : "track")\">"
        + "\(blocks.joined())</div></div>"
    }
    let dropped = timeline.rows[0].spans.filter { $0.droppedFrames > 0 }.map {
      block(
        $0, kind: "dropped", text: "\($0.droppedFrames) dropped",
        detail: "\($0.droppedFrames.counting("frame")) dropped")
    }
    let lanes = timeline.rows.prefix(24).map { row in
      let blocks = row.spans.map { span in
        let text = "\(span.label) \(Timeline.duration(span.milliseconds))"
        let detail = "\(TraceTable.name(of: span.task)): \(text), from \(Timeline.duration(span.startMilliseconds))"
        return block(span, kind: span.droppedFrames > 0 ? "dropped" : span.lane.rawValue, text: text, detail: detail)
      }
      return lane(row.title, blocks)
    }
    let rest =
      timeline.rows.count > lanes.count ? " \((timeline.rows.count - lanes.count).counting("more row")) left out." : ""
    return "<figure>\(lane("frames", dropped))\(lanes.joined())"
      + "<div class=\"axis\"><span>0</span><span>\(Timeline.duration(timeline.milliseconds))</span></div>"
      + "<figcaption>\(timeline.summary)\(rest)</figcaption></figure>"
  }

  private func listing(_ index: Int) -> String {
    let lines = PlainText.lines(of: sources[index].text).enumerated().map {
      "<li id=\"line-\(index)-\($0 + 1)\">\(Self.markup(Highlighter.line($1)))</li>"
    }
    return
      "<div class=\"file\"><h2>\(Escape.html(sources[index].path))</h2><ol>\(lines.joined(separator: "\n"))</ol></div>"
  }

  private static func markup(_ line: Line) -> String {
    let classes: [Style: String] = [.keyword: "keyword", .literal: "literal", .comment: "comment", .accent: "name"]
    return line.runs.map { run in
      classes[run.style].map { "<span class=\"\($0)\">\(Escape.html(run.text))</span>" } ?? Escape.html(run.text)
    }.joined()
  }
}
