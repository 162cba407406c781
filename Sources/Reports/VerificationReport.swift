import Authoring

/// The text of `author verify`.
public enum VerificationReport {
  public static func lines(for verification: Verification) -> [Line] {
    let status = verification.passed ? Line("ok    ", .success) : Line("FAIL  ", .failure)
    var heading = status + Line(verification.name)
    if let needs = verification.needs {
      heading = heading + Line("  skipped: it needs \(needs)", .faint)
    } else if verification.needsExplorer {
      heading = heading + Line("  needs the exploring engine", .faint)
    }
    var lines = [heading]
    for finding in verification.findings {
      let place = finding.line.map { "\(finding.file):\($0)" } ?? finding.file
      lines.append(Line("      ") + Line(place, .accent) + Line(": \(finding.message)"))
      for text in finding.details.flatMap({ $0.split(separator: "\n") }) { lines.append(Line("        \(text)")) }
    }
    return lines
  }

  public static func summary(of verifications: [Verification]) -> Line {
    let failed = verifications.filter { !$0.passed }
    let trials = verifications.map(\.trials).reduce(0, +)
    let work = "\(trials.counting("program")) judged"
    guard !failed.isEmpty else { return Line("All verified", .success) + Line(": \(work).") }
    let names = failed.map(\.name).joined(separator: ", ")
    return Line("\(failed.count) of \(verifications.count) failed", .failure) + Line(": \(names) (\(work)).")
  }
}
