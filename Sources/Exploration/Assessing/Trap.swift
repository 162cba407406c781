import Foundation

/// The last words of a program that trapped, from its standard error.
struct Trap: Equatable {
  private static let markers: [String] = [
    "Fatal error", "Precondition failed", "Assertion failed", "Incorrect actor executor assumption",
    "Could not cast value", "Simultaneous accesses", "terminate called", "Could not allocate",
  ]

  var message: String
  /// As the runtime gives it, such as `Exercise/Bank.swift` or `Swift/Array.swift`.
  var fileID: String?
  var line: Int?

  init?(in errors: String) {
    // Swift Testing's own lines start with a symbol, and may quote anything.
    let lines = errors.split(separator: "\n").filter { $0.first?.isASCII == true }
    let found = lines.reversed().lazy.compactMap { line in
      Self.markers.compactMap { line.range(of: $0)?.lowerBound }.min().map { (line: line, start: $0) }
    }.first
    guard let found else { return nil }
    message = String(found.line[found.start...].prefix(500))
    let place = found.line[..<found.start].split(separator: ":")
    if place.count >= 2, let number = Int(place[1]) { (fileID, line) = (String(place[0]), number) }
  }
}
