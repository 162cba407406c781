import Judge

/// A schedule, with one column per task. Where the columns do not fit they overlap, since a row has only one cell.
/// Where even that fails, each row names its task.
struct TraceTable {
  private static let gap: Int = 3
  private static let narrowestColumn: Int = 10
  /// A cell may be cut down to this width to keep the columns.
  private static let readableCell: Int = 34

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
    let (heading, whole) = layout(wraps: steps.count < height ?? .max)
    let room = max(5, (height ?? .max) - heading.count)
    guard whole.count > room else { return heading + whole }
    let rows = layout().rows
    guard rows.count > room else { return heading + rows }
    let first = (room - 1) / 3
    let gap = Line(spaces: gutter) + Line("⋮ \((rows.count - room + 1).counting("more step"))", .faint)
    return heading + rows.prefix(first) + [gap.truncated(to: width)] + rows.suffix(room - 1 - first)
  }

  /// The heading, which the narrow form lacks, and one row for each step. With `wraps`, a line that would be cut
  /// takes more rows instead.
  func layout(wraps: Bool = false) -> (heading: [Line], rows: [Line]) {
    let room = width - gutter
    let needs = tasks.map { task in
      let cells = steps.indices.filter { steps[$0].task == task }.map {
        (place(of: $0) + Line(steps[$0].code) + steps[$0].eventLabel).width
      }
      return max(cells.max() ?? 0, Line(Self.name(of: task)).width)
    }
    guard let columns = columns(for: needs, within: room) else {
      let nameWidth = min(12, tasks.map { Line($0).width }.max() ?? 0)
      let rows = steps.enumerated().flatMap { index, step in
        let name = Line(step.task, style(of: step.task)).truncated(to: nameWidth).padded(to: nameWidth + 1)
        return self.rows(of: index, after: name, width: room - name.width, alignsEvent: false, wraps: wraps)
      }
      return ([], rows)
    }
    let heading = tasks.indices.reduce(Line(spaces: gutter)) { heading, index in
      let end = index + 1 < tasks.count ? columns[index + 1].lowerBound - 1 : room
      return heading.padded(to: gutter + columns[index].lowerBound)
        + Line(Self.name(of: tasks[index]), .task(index)).truncated(to: end - columns[index].lowerBound)
    }
    let areApart = zip(columns, columns.dropFirst()).allSatisfy { !$0.overlaps($1) }
    let rows = steps.enumerated().flatMap { index, step in
      let column = columns[tasks.firstIndex(of: step.task) ?? 0]
      let margin = Line(spaces: column.lowerBound)
      return self.rows(of: index, after: margin, width: column.count, alignsEvent: areApart, wraps: wraps)
    }
    return ([heading], rows)
  }

  /// What each task's cells may cover, or nil when there is no room for columns.
  private func columns(for needs: [Int], within room: Int) -> [Range<Int>]? {
    let available = room - Self.gap * (needs.count - 1)
    let widest = stride(from: needs.max() ?? 0, through: 1, by: -1).first { widest in
      needs.reduce(0) { $0 + min($1, widest) } <= available
    }
    if let widest, needs.count == 1 || steps.indices.allSatisfy({ fits($0, in: widest) }) {
      return needs.reduce(into: []) { columns, need in
        let start = columns.last.map { $0.upperBound + Self.gap } ?? 0
        columns.append(start..<start + min(need, widest))
      }
    }
    /// The greatest distance between columns that leaves each this much of what it needs.
    func spacing(leaving cell: Int) -> Int {
      needs.enumerated().dropFirst().map { (room - min($1, cell)) / $0 }.min() ?? 0
    }
    let distance = min(spacing(leaving: Self.readableCell), max(spacing(leaving: room), 2 * Self.narrowestColumn))
    return distance < Self.narrowestColumn ? nil : needs.indices.map { $0 * min(distance, room / needs.count)..<room }
  }

  private func fits(_ index: Int, in width: Int) -> Bool {
    let room = width - place(of: index).width - steps[index].eventLabel.width
    return steps[index].gist(within: room).width <= room
  }

  /// When a cell is too wide the code gives way, because the event is the reason that the step is shown.
  private func rows(of index: Int, after margin: Line, width: Int, alignsEvent: Bool, wraps: Bool) -> [Line] {
    let step = steps[index]
    let (place, event) = (place(of: index), step.eventLabel)
    let room = max(width - event.width, min(width, place.width + 4))
    let gist = step.gist(within: room - place.width)
    var cell = [(place + gist).truncated(to: room)]
    if wraps, room >= 16, place.width + gist.width > room {
      cell = Highlighter.line(step.code).wrapped(to: room, first: place)
    }
    if !event.isEmpty { cell[cell.count - 1] = cell[cell.count - 1].padded(to: alignsEvent ? room : 0) + event }
    let start = Line("\(index + 1)", .faint).rightAligned(in: gutter - 2) + "  " + margin
    return cell.enumerated().map { (($0 == 0 ? start : Line(spaces: start.width)) + $1).truncated(to: self.width) }
  }

  private func place(of index: Int) -> Line {
    Line(places[index], style(of: steps[index].task)).rightAligned(in: placeWidth) + " "
  }
}
