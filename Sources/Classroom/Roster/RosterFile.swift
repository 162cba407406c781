import Curriculum
import Foundation

/// Reads a roster from CSV, as spreadsheets and learning platforms save it.
extension Roster {
  public init(contentsOf url: URL, named name: String) throws(FileProblem) {
    try self.init(readInput(url, named: name), file: name)
  }

  init(_ bytes: [UInt8], file: String) throws(FileProblem) {
    guard !bytes.starts(with: [0x50, 0x4B, 3, 4]), !bytes.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else {
      throw FileProblem(file: file, "this is a spreadsheet's own format. Save it as CSV.")
    }
    let table = try Self.table(in: PlainText.decodeImportedData(bytes), file: file)
    let header = table[0]
    let columns = Self.columns(in: header)
    self.init(rows: [])
    isFromCanvas =
      columns[.id].map { ["id", "canvasid", "canvasuserid"].contains(header.cells[$0].squashed) } == true
      && (columns[.sisID] ?? columns[.sisLogin] ?? (header.cells[0].squashed == "student" ? columns[.section] : nil))
        != nil
    var firstUse: [[String]: Int] = [:]
    for record in table.dropFirst() where record.cells != header.cells {
      guard let row = try Self.row(record, columns: columns, width: header.cells.count, file: file) else { continue }
      // A row that was pasted twice is still one student.
      let everything = Column.allCases.map { row[$0] ?? "" }
      guard firstUse.updateValue(record.line, forKey: everything) == nil else { continue }
      for column in Column.allCases where column.identifies {
        guard let value = row[column],
          let earlier = firstUse.updateValue(record.line, forKey: [column.rawValue, value.lowercased()])
        else { continue }
        throw FileProblem(
          file: file, line: record.line, "\(value) is also on line \(earlier). Give each student one row.")
      }
      rows.append(row)
    }
    if rows.isEmpty { throw FileProblem(file: file, line: header.line, "no student follows this header. Add them.") }
  }

  /// The header and the rows below it. The header is the row, under any separator, with the most known headings.
  private static func table(in text: String, file: String) throws(FileProblem) -> [DelimitedRow] {
    var best: (rank: [Int], rows: [DelimitedRow])?
    var firstError: FileProblem?
    for separator in ",;\t|".unicodeScalars {
      do {
        let rows = try DelimitedRow.split(text, at: separator, file: file)
        for (index, row) in rows.prefix(20).enumerated() {
          let known = columns(in: row).keys
          guard known.contains(where: { $0.identifies || [.name, .firstName, .lastName].contains($0) }) else {
            continue
          }
          // A single column has no separator, and then a comma is part of a name.
          let isWhole = rows[index...].allSatisfy { $0.cells.dropFirst(row.cells.count).allSatisfy(\.isEmpty) }
          let rank = [known.count, row.cells.count, row.cells.count == 1 && isWhole ? 1 : 0]
          if best?.rank.lexicographicallyPrecedes(rank) ?? true { best = (rank, Array(rows[index...])) }
        }
      } catch {
        firstError = firstError ?? error
      }
    }
    if let best, firstError == nil || best.rank[1] > 1 { return best.rows }
    throw firstError
      ?? FileProblem(
        file: file, line: 1, "no header row was found. Start with one that names a column Name, ID, Username or Email.")
  }

  private static func columns(in header: DelimitedRow) -> [Column: Int] {
    let headings = header.cells.map { $0.contains { ",;\t|".contains($0) } ? "" : $0.squashed }
    var columns: [Column: Int] = [:]
    for column in Column.allCases {
      let indices = column.headings.compactMap { headings.firstIndex(of: $0) }
      columns[column] = indices.first
      // Beside a column of names, "Student" holds whatever the students' folders are called.
      if column == .name, indices.count > 1, columns[.username] == nil {
        columns[.username] = headings.firstIndex(of: "student")
      }
    }
    return columns
  }

  private static func row(
    _ record: DelimitedRow, columns: [Column: Int], width: Int, file: String
  ) throws(FileProblem) -> Row? {
    // Canvas describes its assignments in rows of their own.
    if record.cells[0].squashed == "pointspossible" || record.cells[0].hasPrefix("# ") { return nil }
    guard record.cells.dropFirst(width).allSatisfy(\.isEmpty) else {
      throw FileProblem(
        file: file, line: record.line, "this row has more cells than the header. Put quotes around a name with a comma."
      )
    }
    var row = Row(cells: columns.compactMapValues { record.cells.dropFirst($0).first.flatMap(value) })
    guard row.label != nil else { return nil }
    if let id = [row[.id], row[.sisID]].compactMap(\.self).first(where: { $0.contains(/^\d([.,]\d+)?[eE]\+\d+$/) }) {
      throw FileProblem(
        file: file, line: record.line,
        "a spreadsheet shortened an id to \(id). Format the column as text and save again.")
    }
    if let late = row.cells.removeValue(forKey: .late) {
      guard let answer = ["late", "x"].contains(late.lowercased()) ? true : late.yesOrNo else {
        throw FileProblem(file: file, line: record.line, "Late is \"\(late)\". Write yes or no, or leave it empty.")
      }
      row.isLate = answer
    }
    // Moodle's grading worksheet says "Submitted for grading - 2 hours late".
    if let status = row.cells.removeValue(forKey: .status)?.lowercased(), status.contains(/(^|\d.* )late( |$)/) {
      row.isLate = true
    }
    return row
  }

  /// Undoes the two ways in which exports keep a spreadsheet from changing a cell: `="007"` and `'=1+1`.
  private static func value(of cell: String) -> String? {
    var text = Substring(cell)
    if text.hasPrefix("=\""), text.hasSuffix("\""), text.count > 2 { text = text.dropFirst(2).dropLast() }
    if text.hasPrefix("'"), text.dropFirst().first.map({ "=+-@".contains($0) || $0.isNumber }) == true {
      text.removeFirst()
    }
    let words = text.split(whereSeparator: \.isWhitespace)
    return words.isEmpty || text == "-" ? nil : words.joined(separator: " ")
  }
}
