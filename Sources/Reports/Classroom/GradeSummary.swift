import Classroom

extension Gradebook {
  /// Those whom the instructor must look at, and why.
  var concerns: [(note: String, students: [String])] {
    let all = grades.flatMap { grade in
      let errors = zip(assignment.problems, grade.marks).filter { $1.status == .error }
      return (grade.notes + errors.map { "\($0.id): \($1.reason ?? "")" }).map { (note: $0, student: grade.student) }
    }
    return Dictionary(grouping: all, by: \.note).map { (note: $0, students: $1.map(\.student)) }
      .sorted { ($0.students[0], $0.note) < ($1.students[0], $1.note) }
  }

  var medianTotal: Points? {
    let totals = grades.compactMap(\.total?.hundredths).sorted()
    guard !totals.isEmpty else { return nil }
    return Points(hundredths: (totals[totals.count / 2] + totals[(totals.count - 1) / 2]) / 2)
  }

  /// How many students have each status, without the statuses that nobody has.
  var headcounts: [(label: String, count: Int)] {
    let statuses = Grade.Status.allCases.map { status in
      (status == .error ? "grader failed" : status.rawValue, grades.count { $0.status == status })
    }
    let flags = [("late", grades.count(where: \.isLate)), ("unmatched", grades.count(where: \.isUnmatched))]
    return (statuses + flags).filter { $0.1 > 0 }
  }
}

/// What `grade` prints when it has finished.
public enum GradeSummary {
  public static func lines(_ book: Gradebook, width: Int) -> [Line] {
    let counts = book.headcounts.map { "\($0.count) \($0.label)" }.joined(separator: ", ")
    let students = book.grades.count == 1 ? "1 student" : "\(book.grades.count) students"
    var lines = Line("\(book.assignment.title), \(students)\(counts.isEmpty ? "" : ": ")\(counts).").wrapped(to: width)
    if let median = book.medianTotal {
      lines.append(Line("\(book.grades.count == 1 ? "Score" : "Median"): \(median) of \(book.assignment.points)."))
    }
    var concerns = book.concerns.map { "\($0.students.listed()): \($0.note)" }
    if !book.strays.isEmpty { concerns.append("Not graded, since they name no student: \(book.strays.listed()).") }
    guard !concerns.isEmpty else { return lines }
    lines += ["", Line("To look at:", .failure)]
    lines += concerns.flatMap { Line($0).wrapped(to: width, first: "  ", rest: "    ") }
    return lines
  }
}
