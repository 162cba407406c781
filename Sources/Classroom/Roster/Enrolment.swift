import Foundation

/// Pairs submissions with roster rows. A pair is made only when nothing else could be meant.
struct Enrolment {
  private let roster: Roster
  private var byIdentifier: [String: [(row: Int, column: Roster.Column)]] = [:]
  private var byName: [String: Set<Int>] = [:]
  private var byMailbox: [String: Set<Int>] = [:]

  static func students(submissions: [Submission], roster: Roster?) -> [Student] {
    let students = roster.map { Enrolment($0).pair(submissions) }
    return named(students ?? submissions.map { Student(label: $0.sender.name, submission: $0) })
  }

  private init(_ roster: Roster) {
    self.roster = roster
    for (index, row) in roster.rows.enumerated() {
      for (column, value) in row.cells where column.identifies {
        byIdentifier[value.lowercased(), default: []].append((index, column))
      }
      if let email = row[.email] { byMailbox[email.prefix { $0 != "@" }.lowercased(), default: []].insert(index) }
      guard let name = row.name else { continue }
      // Canvas puts the family name first and runs the words together, so every rotation of the words counts.
      let words = name.split { $0 == " " || $0 == "," }
      for start in words.indices {
        byName[Self.key(ofName: (words[start...] + words[..<start]).joined()), default: []].insert(index)
      }
    }
  }

  private static func key(ofName name: String) -> String {
    let letters = name.decomposedStringWithCanonicalMapping.unicodeScalars.filter {
      !(0x300...0x36F).contains($0.value)
    }
    let key = String(letters).squashed
    return key.isEmpty ? name : key
  }

  private func rows(_ value: String, in columns: [Roster.Column] = Roster.Column.allCases) -> Set<Int> {
    Set(byIdentifier[value.lowercased(), default: []].filter { columns.contains($0.column) }.map(\.row))
  }

  private func candidates(for sender: Sender, sharedPrefix: String) -> Set<Int> {
    let named = byName[Self.key(ofName: sender.name)] ?? []
    switch sender.platform {
    case .canvas(let id):
      let numbered = rows(id, in: [.id])
      if roster.isFromCanvas { return numbered }
      // The roster's ids may be the school's, and equal a Canvas id by chance.
      if !numbered.isDisjoint(with: named) { return numbered }
      return named.union(numbered.filter { roster.rows[$0].name == nil })
    case .moodle(let id):
      let numbered = rows("Participant \(id)", in: [.participant]).union(rows(id, in: [.participant]))
      return numbered.isEmpty ? named : numbered
    case nil:
      let suffix = String(sender.name.dropFirst(sharedPrefix.count))
      let mailbox = byMailbox[sender.name.lowercased()] ?? []
      return [rows(sender.name), named, mailbox, rows(suffix, in: [.username, .sisLogin])].first { !$0.isEmpty } ?? []
    }
  }

  private func pair(_ submissions: [Submission]) -> [Student] {
    let prefix = Self.sharedPrefix(of: submissions.map(\.sender.name))
    let matches = submissions.map { candidates(for: $0.sender, sharedPrefix: prefix) }
    let claims = Dictionary(grouping: matches.filter { $0.count == 1 }.joined(), by: \.self).mapValues(\.count)
    var students = zip(submissions, matches).map { submission, rows in
      var student = Student(label: submission.sender.name, submission: submission)
      if rows.count != 1 {
        student.mismatch = rows.isEmpty ? "no roster row matches" : "\(rows.count) roster rows match"
      } else if let row = rows.first, claims[row] == 1 {
        student.row = roster.rows[row]
      } else {
        student.mismatch = "another submission matches the same roster row"
      }
      return student
    }
    // Those who are missing are labelled in the way that the others are.
    let usual = Roster.Column.allCases.first { column in
      column.identifies && students.contains { $0.row?[column]?.lowercased() == $0.label.lowercased() }
    }
    for (index, row) in roster.rows.enumerated() where claims[index] != 1 {
      students.append(Student(label: usual.flatMap { row[$0] } ?? row.label ?? "", row: row))
    }
    return students
  }

  /// Repositories are often called `<assignment>-<username>`.
  private static func sharedPrefix(of names: [String]) -> String {
    guard names.count > 1 else { return "" }
    let common = names.reduce(names[0]) { $0.commonPrefix(with: $1) }
    return common.lastIndex { $0 == "-" || $0 == "_" }.map { String(common[...$0]) } ?? ""
  }

  private static func named(_ students: [Student]) -> [Student] {
    let uses = Dictionary(grouping: students, by: \.label).mapValues(\.count)
    var students = students.map { student in
      var student = student
      let id = student.submission.map { $0.sender.platform?.id } ?? student.row?[.id] ?? student.row?[.email]
      if uses[student.label] != 1, let id { student.label += " (\(id))" }
      return student
    }
    var labels: Set<String> = []
    var fileNames: Set<String> = []
    students.sort { $0.label < $1.label }
    for index in students.indices {
      let label = students[index].label
      let safe = String(label.map { $0.isLetter || $0.isNumber || "-_.@ ".contains($0) ? $0 : "_" })
      let short = String(safe.drop { ".-@ ".contains($0) }.unicodeScalars.prefix(50)).trimmed
      students[index].label = unused(label) { labels.insert($0).inserted }
      students[index].fileName = unused(short.isEmpty ? "student" : short) {
        fileNames.insert($0.lowercased()).inserted
      }
    }
    return students
  }

  private static func unused(_ name: String, claim: (String) -> Bool) -> String {
    var (candidate, number) = (name, 1)
    while !claim(candidate) {
      number += 1
      candidate = "\(name) \(number)"
    }
    return candidate
  }
}
