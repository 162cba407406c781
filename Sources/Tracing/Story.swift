import InterleavingWire

/// The few steps of a run that a reader needs, on their own lines.
struct Story {
  struct Beat {
    let mark: Mark
    let place: LineTable.Place

    /// The same instruction, reached from another line of its caller.
    func isOtherCall(than other: Beat) -> Bool {
      mark.frames.first == other.mark.frames.first && mark.frames != other.mark.frames
    }
  }

  enum Selection {
    case everything
    case firstRounds
    /// Without what only one task touches, the suspensions that end nothing, and the test's last look.
    case contested
  }

  /// Every mark that has a line.
  let beats: [Beat]
  /// Those that are worth a row.
  let shown: [Beat]

  init(_ marks: [Mark], lines: LineTable, keeping selection: Selection) {
    let placed = marks.compactMap { mark in Self.place(of: mark, lines: lines).map { Beat(mark: mark, place: $0) } }
    beats = Self.placingCopies(placed, lines: lines)
    let all = beats.filter { !$0.mark.isLocal }
    switch selection {
    case .everything: shown = all
    case .firstRounds: shown = Self.withoutRepeats(all)
    case .contested:
      let contested = Self.contested(beats)
      shown = Self.withoutIdleSuspensions(contested.contains { $0.mark.action != .suspend } ? contested : all)
    }
  }

  static func place(of mark: Mark, lines: LineTable) -> LineTable.Place? {
    let places = lines.places(of: mark.frames)
    switch mark.action {
    case .suspend: return places.lazy.compactMap { awaiting(at: $0) ?? awaiting(before: $0) }.first
    case .stuck(.resource(let kind)) where ![.actor, .stream, .cancellation].contains(kind): return places.first
    case .stuck(.statusLock), .stuck(.pool): return places.first
    case .stuck, .loop, .timeUp, .overtaken: return places.lazy.compactMap(awaiting(at:)).first ?? places.first
    default: return places.first
    }
  }

  /// The line with the `await` that a resumption belongs to. A call can span lines, and resumes at its last.
  private static func awaiting(at place: LineTable.Place) -> LineTable.Place? {
    var depth = 0
    for line in stride(from: place.line, through: max(1, place.line - 40), by: -1) {
      let code = place.file.line(line) ?? ""
      depth += code.count { "})".contains($0) } - (line == place.line ? 0 : code.count { "{(".contains($0) })
      if line == place.line { depth = max(0, depth - code.count { "{(".contains($0) }) }
      guard depth <= 0 else { continue }
      guard code.contains("await ") else { return nil }
      return LineTable.Place(file: place.file, line: line, column: 0, code: code)
    }
    return nil
  }

  /// A hop back from a call has the line of the statement after it.
  private static func awaiting(before place: LineTable.Place) -> LineTable.Place? {
    for line in (max(1, place.line - 6)..<place.line).reversed() {
      let code = (place.file.line(line) ?? "").drop(while: \.isWhitespace)
      if code.isEmpty || code.hasPrefix("//") { continue }
      // A closure's first line is not part of the statement that makes the closure.
      guard !code.hasSuffix(" in"), !code.contains("func ") else { return nil }
      return awaiting(at: LineTable.Place(file: place.file, line: line, column: 0, code: String(code)))
    }
    return nil
  }

  private static func contested(_ beats: [Beat]) -> [Beat] {
    var users: [Int: Set<Int>] = [:]
    var changed: Set<Int> = []
    for beat in beats {
      guard let object = beat.mark.object else { continue }
      users[object, default: []].insert(beat.mark.strand)
      if beat.mark.action != .read { changed.insert(object) }
    }
    let isOnlyWait = beats.allSatisfy { $0.mark.obstacle == nil || $0.mark.obstacle == .group }
    var kept = beats.filter { beat in
      // A parent that waits for its group is only passing the wait on.
      if let obstacle = beat.mark.obstacle { return obstacle != .group || isOnlyWait }
      guard let object = beat.mark.object, [.read, .write].contains(beat.mark.action), !beat.mark.isRacing else {
        return true
      }
      return users[object]!.count > 1 && changed.contains(object)
    }
    // The test's last look at the result is in the message already.
    while let last = kept.last?.mark, last.strand == 0, [.read, .suspend].contains(last.action) || last.isAtLock,
      !last.isRacing,
      kept.contains(where: { $0.mark.strand != 0 })
    {
      kept.removeLast()
    }
    return kept
  }

  /// A suspension matters when the task gives up an actor or has acted, and then does something more.
  private static func withoutIdleSuspensions(_ beats: [Beat]) -> [Beat] {
    let actions = beats.indices.filter { beats[$0].mark.action != .suspend }
    let lastActions = Dictionary(actions.map { (beats[$0].mark.strand, $0) }) { $1 }
    var hasActed: Set<Int> = []
    var suspendedAt: [Int: [LineTable.Place]] = [:]
    return beats.indices.filter { index in
      let (mark, place) = (beats[index].mark, beats[index].place)
      guard mark.action == .suspend else {
        hasActed.insert(mark.strand)
        suspendedAt[mark.strand] = nil
        return true
      }
      let earlier = suspendedAt[mark.strand] ?? []
      let matters = mark.isolation != .nonisolated || (hasActed.contains(mark.strand) && earlier.isEmpty)
      guard matters, !earlier.contains(place) else { return false }
      // When no task does anything else, where they suspended is the whole story.
      if !actions.isEmpty {
        guard let last = lastActions[mark.strand], last > index else { return false }
        if beats[last].mark.obstacle != nil, beats[last].place == place { return false }
      }
      suspendedAt[mark.strand] = earlier + [place]
      return true
    }.map { beats[$0] }
  }

  /// A few rounds show a loop.
  private static func withoutRepeats(_ beats: [Beat]) -> [Beat] {
    var counts: [[Int]: Int] = [:]
    return beats.filter { beat in
      let key = [beat.mark.strand, beat.place.line]
      counts[key, default: 0] += 1
      return counts[key]! <= 3 || beat.mark.action == .loop
    }
  }

  /// One row for each stay on a line.
  func rows(names: inout TaskNames) -> [TraceStep] {
    var rows: [TraceStep] = []
    var previous: Beat?
    var worked = 0
    for beat in shown {
      var event = Self.event(for: beat.mark)
      if previous?.mark.strand == beat.mark.strand, previous?.place == beat.place,
        beat.mark.action == .suspend
          || (previous?.mark.action != .suspend && previous?.isOtherCall(than: beat) == false)
      {
        if beat.mark.milliseconds != nil { event = Self.event(for: beat.mark, after: worked) }
        if event != nil, previous?.mark.isRacing != true { rows[rows.count - 1].event = event }
      } else {
        worked = 0
        rows.append(TraceStep(beat.mark, at: beat.place, task: names.name(of: beat.mark.strand), event: event))
      }
      worked += beat.mark.milliseconds ?? 0
      previous = beat
    }
    // One `await` can suspend on the way there and on the way back.
    return rows.indices.filter { index in
      guard index > 0, rows[index].event == "suspends", case (let row, let last) = (rows[index], rows[index - 1]) else {
        return true
      }
      return (row.task, row.file, row.line, row.event) != (last.task, last.file, last.line, last.event)
    }.map { rows[$0] }
  }

  private static func event(for mark: Mark, after worked: Int = 0) -> String? {
    if mark.isRacing { return mark.action == .write ? "writes" : "reads" }
    switch mark.action {
    case .suspend: return "suspends"
    case .stuck: return "waits for ever"
    case .loop: return "repeats for ever"
    case .trap: return "crashes"
    case .lock: return "locks"
    case .refusedLock: return "finds it locked"
    case .finish: return "finishes"
    case .cancel: return "cancels"
    case .timeUp: return "time is up"
    case .overtaken: return "is held up"
    case .work: return "\(mark.isolation == .mainActor ? "blocks" : "works") \(worked + (mark.milliseconds ?? 0)) ms"
    case .release(let isLast): return isLast ? "lets go last" : "lets go"
    case .read, .write, .standIn, .resume, .option, .use: return nil
    }
  }
}

extension TraceStep {
  init(_ mark: Mark, at place: LineTable.Place, task: String, event: String?) {
    let code = String(place.code.drop(while: \.isWhitespace))
    self.init(
      task: task, isolation: mark.isolation.name, file: place.file.path, line: place.line, code: code, event: event)
  }
}
