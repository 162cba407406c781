import Judge

/// One line on how far `explore` has got. The counts come first, since a narrow terminal cuts the end.
public enum ProgressReport {
  public static func line(for progress: ExploreProgress) -> Line {
    let counts = "\(progress.done.grouped) of \(progress.total.counting("test")) done, "
    let names = progress.running.isEmpty ? "" : ": running \(progress.running.joined(separator: ", "))"
    return Line(counts + "\(progress.schedules.counting("schedule")) so far" + names, .faint)
  }
}
