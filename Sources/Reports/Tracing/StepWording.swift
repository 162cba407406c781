import Judge

extension TraceStep {
  var whereabouts: String {
    switch isolation {
    case "nonisolated": "on no actor"
    case "MainActor": "on the main actor"
    default: "on \(isolation)"
    }
  }

  var eventLabel: Line { event.map { Line("  ") + Line($0, .italic) } ?? "" }

  /// The line of code, less the parts that say least about what it touches, until it fits or none is left to drop.
  func gist(within width: Int) -> Line {
    var gist = code
    for tail in [" //", " else {"] where gist.count > width {
      if let found = gist.firstRange(of: tail) { gist = String(gist[..<found.lowerBound]) }
    }
    if gist.count > width, let call = gist.firstRange(of: "await "), call.lowerBound > gist.startIndex {
      gist = "…" + gist[call.lowerBound...]
    }
    if gist.count > width, gist.hasSuffix(")"), let open = gist.lastIndex(of: "("),
      gist[open...].count > 3, gist[open...].count(where: { $0 == ")" }) == 1
    {
      gist = gist[...open] + "…)"
    }
    return Highlighter.line(gist)
  }
}
