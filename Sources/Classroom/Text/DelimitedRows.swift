import Curriculum

/// One record of a CSV file.
struct DelimitedRow: Equatable {
  var line: Int
  var cells: [String]

  /// Splits text as RFC 4180 does, with any separator. Cells are trimmed, and empty rows are left out.
  static func split(_ text: String, at separator: Unicode.Scalar, file: String) throws(FileProblem) -> [DelimitedRow] {
    enum Place { case plain, quoted, afterQuote }
    var rows: [DelimitedRow] = []
    var row = DelimitedRow(line: 1, cells: [])
    var cell = String.UnicodeScalarView()
    var place = Place.plain
    var line = 1
    var quoteLine = 1
    for scalar in [text.unicodeScalars, "\n".unicodeScalars].joined() {
      if scalar == "\n" { line += 1 }
      if place == .quoted {
        if scalar == "\"" { place = .afterQuote } else { cell.append(scalar) }
      } else if scalar == "\"" && place == .afterQuote {
        cell.append(scalar)
        place = .quoted
      } else if scalar == "\"" && cell.allSatisfy(\.properties.isWhitespace) {
        place = .quoted
        quoteLine = line
      } else if scalar == separator || scalar == "\n" {
        row.cells.append(String(cell).trimmed)
        cell.removeAll()
        place = .plain
        guard scalar == "\n" else { continue }
        if row.cells.contains(where: { !$0.isEmpty }) { rows.append(row) }
        row = DelimitedRow(line: line, cells: [])
      } else {
        cell.append(scalar)
        place = .plain
      }
    }
    guard place != .quoted else {
      throw FileProblem(file: file, line: quoteLine, "a quote opened here is never closed. Close it, or remove it.")
    }
    return rows
  }
}
