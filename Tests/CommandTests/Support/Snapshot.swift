import Foundation
import Reports
import TestSupport
import Testing

/// Compares with `Snapshots/NAME.txt`. With `AWAITLINGS_RECORD=1` it writes that file first.
func expectSnapshot(_ lines: [Line], named name: String, sourceLocation: SourceLocation = #_sourceLocation) throws {
  let text = lines.map { String($0.text.reversed().drop { $0 == " " }.reversed()) + "\n" }.joined()
  let file = Project.root.appendingPathComponent("Tests/CommandTests/Snapshots/\(name).txt")
  if ProcessInfo.processInfo.environment["AWAITLINGS_RECORD"] == "1" {
    try text.write(to: file, atomically: true, encoding: .utf8)
  }
  let stored = try String(contentsOf: file, encoding: .utf8)
  #expect(text == stored, "If the change is meant, run again with AWAITLINGS_RECORD=1.", sourceLocation: sourceLocation)
}
