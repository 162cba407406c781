import Judge

/// A schedule, with one column per task. Where the columns do not fit they overlap, since a row has only one cell.
/// Where even that fails, each row names its task.
struct TraceTable {
  private static let gap: Int = 3
  private static let narrowestColumn: Int = 10
  /// A cell may be cut down to this width to keep the columns.
  private static let readableCell: Int = 40

  private let steps: [TraceStep]
  private let width: Int
  let tasks: [String]
  private let places: [String]
  private let placeWidth: Int
  private let gutter: Int

  init(_ steps: [TraceStep], width: Int) {
    self.steps = steps
    self.width = width
    var seen: Set<String> = []
    tasks = steps.map(\.task).filter { seen.insert($0).inserted }
    // A bare number is a line of the file that most steps are in.
    let counts = Dictionary(grouping: steps, by: \.file).mapValues(\.count)
    let usual = counts.max { ($0.value, $1.key) < ($1.value, $0.key) }?.key
    places = steps.map { $0.file == usual ? "\($0.line)" : "\($0.file.split(separator: "/").last ?? ""):\($0.line)" }
    placeWidth = max(2, steps.map { String($0.line).count }.max() ?? 0)
    gutter = max(2, String(steps.count).count) + 2
  }

  static func name(of task: String) -> String { task.count <= 2 ? "task \(task)" : task }

  func style(of task: String) -> Style { .task(tasks.firstIndex(of: task) ?? 0) }

  /// The heading and every step, or as many steps as fit in `height` rows. A failure shows at the end of a schedule,
  /// so most of the room goes there.
  func lines(height: Int? = nil) -> [Line] {
    guard !steps.isEmpty else { return [] }
    let (heading, rows) = layout()
    let room = max(5, (height ?? .max) - heading.count)
    guard rows.count > room else { return heading + rows }
    let first = (room - 1) / 3
    let gap = Line(spaces: gutter) + Line("⋮ \((rows.count - room + 1).counting("more step"))", .faint)
    return heading + rows.prefix(first) + [gap.truncated(to: width)] + rows.suffix(room - 1 - first)
  }

  /// The heading, which the narrow form lacks, and one row for each step.
  func layout() -> (heading: [Line], rows: [Line]) {
    let room = width - gutter
    let needs = tasks.map { task in
      let cells = steps.indices.filter { steps[$0].task == task }.map { cell($0, width: .max, eventsEndAt: 0).width }
      return max(cells.max() ?? 0, Line(Self.name(of: task)).width)
    }
    guard let starts = Self.starts(of: needs, within: room) else {
      let nameWidth = min(12, tasks.map { Line($0).width }.max() ?? 0)
      let rows = steps.enumerated().map { index, step in
        let name = Line(step.task, style(of: step.task)).truncated(to: nameWidth).padded(to: nameWidth + 1)
        return numbered(index, name + cell(index, width: room - name.width, eventsEndAt: needs.max() ?? 0))
      }
      return ([], rows)
    }
    let heading = tasks.indices.reduce(Line(spaces: gutter)) { heading, column in
      let end = column + 1 < tasks.count ? starts[column + 1] - 1 : room
      return heading.padded(to: gutter + starts[column])
        + Line(Self.name(of: tasks[column]), .task(column)).truncated(to: end - starts[column])
    }
    let rows = steps.enumerated().map { index, step in
      let column = tasks.firstIndex(of: step.task) ?? 0
      let text = cell(index, width: room - starts[column], eventsEndAt: needs[column])
      return numbered(index, Line(spaces: starts[column]) + text)
    }
    return ([heading], rows)
  }

  /// Where each column starts, or nil when there is no room for columns.
  private static func starts(of needs: [Int], within room: Int) -> [Int]? {
    let apart = needs.dropLast().reduce(into: [0]) { $0.append($0[$0.count - 1] + $1 + gap) }
    if needs.count < 2 || apart[needs.count - 1] + needs[needs.count - 1] <= room { return apart }
    for widest in [Int.max, readableCell] {
      let stride = needs.enumerated().dropFirst().map { (room - min($1, widest)) / $0 }.min() ?? 0
      if stride >= (widest == .max ? 2 : 1) * narrowestColumn {
        return needs.indices.map { $0 * min(stride, room / needs.count) }
      }
    }
    return nil
  }

  private func numbered(_ index: Int, _ cell: Line) -> Line {
    (Line("\(index + 1)", .faint).rightAligned(in: gutter - 2) + "  " + cell).truncated(to: width)
  }

  /// When a cell is too wide the code gives way, because the event is the reason that the step is shown.
  private func cell(_ index: Int, width: Int, eventsEndAt end: Int) -> Line {
    let step = steps[index]
    let code =
      Line(places[index], style(of: step.task)).rightAligned(in: placeWidth) + " " + Highlighter.line(step.code)
    guard let event = step.event.map({ Line("  ") + Line($0, .italic) }) else { return code.truncated(to: width) }
    return code.truncated(to: max(width - event.width, 16)).padded(to: min(end, width) - event.width) + event
  }
}
