import Classroom
import Judge

/// JUnit XML, with a suite for each student and a case for each exercise.
public struct JUnit {
  private let title: String
  private var suites: String = ""
  private var elements: [String: Int] = [:]

  public init(title: String) { self.title = title }

  public mutating func add(_ feedback: Feedback) {
    let student = Escape.html(feedback.grade.student)
    var counts: [String: Int] = ["testcase": feedback.entries.count]
    var cases = ""
    for entry in feedback.entries {
      let path = entry.problem.exercise.path
      let line =
        entry.judgement?.diagnostics.first { $0.severity == .error && $0.file == path }?.line
        ?? entry.judgement?.checks.first { !$0.passed && $0.file == path }?.line
      cases += #"    <testcase classname="\#(student)" name="\#(entry.problem.id)" file="\#(Escape.html(path))""#
      cases += #" line="\#(line ?? 1)" time="0""#
      guard !entry.passed else {
        cases += "/>\n"
        continue
      }
      // Missing work must not leave a pipeline green, so it fails rather than being skipped.
      let element = [.graded, .missing].contains(entry.mark.status) ? "failure" : "error"
      let kind = entry.mark.verdict?.rawValue ?? entry.mark.status.rawValue
      let body = (entry.judgement == nil ? feedback.grade.notes : []) + [entry.detail]
      counts[element, default: 0] += 1
      cases += ">\n      <\(element) type=\"\(kind)\" message=\"\(Escape.html(entry.summary))\">"
      cases += "\(Escape.html(body.joined(separator: "\n")))</\(element)>\n    </testcase>\n"
    }
    suites += "  <testsuite name=\"\(student)\" \(Self.totals(counts)) skipped=\"0\">\n\(cases)  </testsuite>\n"
    elements.merge(counts, uniquingKeysWith: +)
  }

  public var text: String {
    """
    <?xml version="1.0" encoding="UTF-8"?>
    <testsuites name="\(Escape.html(title))" \(Self.totals(elements))>
    \(suites)</testsuites>

    """
  }

  /// Times are zero, since an answer that many students share is judged once.
  private static func totals(_ counts: [String: Int]) -> String {
    #"tests="\#(counts["testcase"] ?? 0)" failures="\#(counts["failure"] ?? 0)" errors="\#(counts["error"] ?? 0)" time="0""#
  }
}
