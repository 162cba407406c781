import Curriculum

/// The commented solution, alone or against the learner's own file.
public enum SolutionReport {
  public static func listing(_ source: String, width: Int) -> [Line] {
    lines(of: source).flatMap { Highlighter.line($0).wrapped(to: width) }
  }

  /// The whole of both files, since an exercise is short and the comments explain the lines around them.
  public static func diff(from own: String, to solution: String, width: Int) -> [Line] {
    let (old, new) = (lines(of: own), lines(of: solution))
    guard old != new else { return Line("Your file is the same as the solution.").wrapped(to: width) }
    var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
    for change in new.difference(from: old) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var rows = [Line("- yours", .removed) + "   " + Line("+ the solution", .added), ""]
    var (oldIndex, newIndex) = (0, 0)
    while oldIndex < old.count || newIndex < new.count {
      if removed.contains(oldIndex) {
        rows += Line(old[oldIndex], .removed).wrapped(to: width, first: Line("- ", .removed))
        oldIndex += 1
      } else if inserted.contains(newIndex) {
        rows += Line(new[newIndex], .added).wrapped(to: width, first: Line("+ ", .added))
        newIndex += 1
      } else {
        rows += Line(new[newIndex]).wrapped(to: width, first: "  ")
        oldIndex += 1
        newIndex += 1
      }
    }
    return rows
  }

  private static func lines(of source: String) -> [String] {
    let lines = PlainText.lines(of: source)
    return lines.last == "" ? lines.dropLast() : lines
  }
}
