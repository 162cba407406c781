import InterleavingWire
import Toolchains

/// One sentence on why a run failed, and the line that it points to. It says only what the run's steps show.
struct Cause {
  typealias Beat = Story.Beat

  let sentence: String?
  let place: LineTable.Place

  init?(of failure: FailureKind?, dependsOnOrder: Bool, timeline: [Span], story: Story, names: TaskNames) {
    let narrator = Narrator(story: story, names: names)
    let cause: Cause? =
      switch failure {
      case .dataRace: narrator.race()
      case .stuck: narrator.wait()
      case .livelock: narrator.loop()
      case .crash: story.beats.last { $0.mark.action == .trap }.map { Cause(nil, at: $0.place) }
      case .expectation:
        (dependsOnOrder ? narrator.interference() : narrator.overwriting()) ?? narrator.overtaking()
          ?? narrator.earlyTimer()
          ?? (timeline.contains { $0.droppedFrames > 0 } ? narrator.blockedMainActor() : nil)
      case nil: nil
      }
    guard let cause else { return nil }
    self = cause
  }

  fileprivate init(_ sentence: String?, at place: LineTable.Place) {
    self.sentence = sentence
    self.place = place
  }
}

private struct Narrator {
  typealias Beat = Story.Beat

  let story: Story
  let names: TaskNames

  private func name(_ beat: Beat) -> String { names.known(beat.mark.strand) ?? "another task" }

  func race() -> Cause? {
    let racing = story.beats.filter(\.mark.isRacing)
    guard let first = racing.first, let second = racing.last else { return nil }
    func verb(_ beat: Beat) -> String { beat.mark.action == .write ? "writes" : "reads" }
    let variable = variable(of: first) ?? "a variable"
    let rival =
      racing.count == 1 ? "the check uses it too" : "\(name(second)) \(verb(second)) it at line \(second.place.line)"
    return Cause(
      "\(name(first)) \(verb(first)) \(variable) at line \(first.place.line), \(rival), "
        + "and no lock or actor puts one before the other.", at: second.place)
  }

  func wait() -> Cause? {
    let waits = story.beats.filter { $0.mark.obstacle != nil }
    // Those that wait for a group, or for a task that is itself stuck, are only passing the wait on.
    let causes = waits.filter { beat in
      beat.mark.obstacle != .group && (beat.mark.obstacle != .task || isInCycle(beat, among: waits))
    }
    let told = (causes.isEmpty ? waits : causes).prefix(3)
    guard let first = told.first else { return nil }
    return Cause(told.map(describeWait).joined(separator: " "), at: first.place)
  }

  private func isInCycle(_ start: Beat, among waits: [Beat]) -> Bool {
    sequence(first: start) { beat in waits.first { $0.mark.strand == beat.mark.other } }
      .prefix(waits.count).contains { $0.mark.other == start.mark.strand }
  }

  private func describeWait(_ beat: Beat) -> String {
    let (start, other) = (
      "\(name(beat)) waits at line \(beat.place.line)", names.known(beat.mark.other) ?? "another task"
    )
    switch beat.mark.obstacle {
    case .resource(.lock) where beat.mark.other == beat.mark.strand: return "\(start) for a lock that it already holds."
    case .resource(.lock) where beat.mark.other == nil: return "\(start) for a lock that is not released."
    case .resource(.lock), .resource(.stream): return "\(start) for a lock that \(other) holds."
    case .pool(.semaphore): return "\(start) on a semaphore, and blocks a thread that the signalling task may need."
    case .pool: return "\(start), and blocks a thread that the task it waits for may need."
    case .resource(.semaphore): return "\(start) on a semaphore that nothing is left to signal."
    case .resource(.condition): return "\(start) on a condition that nothing is left to signal."
    case .resource(.queue): return "\(start) for a queue that cannot get to its block."
    case .resource(.dispatchGroup): return "\(start) for a group that something has entered and not left."
    case .resource(.thread): return "\(start) for a thread that does not end."
    case .resource(.initializer): return "\(start) for a global that \(other) is initializing."
    case .statusLock:
      return "\(start) to resume a task, which the runtime keeps locked while \(other) runs its cancellation handler."
    case .task, .group: return "\(start) for \(beat.mark.other == beat.mark.strand ? "itself" : other) to finish."
    case .resource(.actor): return "\(start) for an actor that \(other) is blocking."
    case .resource(.cancellation): return "\(start) for a cancellation handler to return."
    default:
      let isLoop = beat.place.code.contains("for await") || beat.place.code.contains("for try await")
      return isLoop
        ? "\(start) for a sequence that nothing feeds or finishes." : "\(start), and nothing is left to resume it."
    }
  }

  func loop() -> Cause? {
    guard let last = story.beats.last(where: { $0.mark.action == .loop }) else { return nil }
    return Cause(
      "\(name(last)) keeps coming back to line \(last.place.line), and the check never ends.", at: last.place)
  }

  /// A task used something, lost its turn, and acted again after another had changed it.
  func interference() -> Cause? {
    let beats = story.shown
    for (index, change) in beats.enumerated() where change.mark.action == .write || change.mark.isAtLock {
      for (start, earlier) in beats[..<index].enumerated().reversed()
      where earlier.mark.object == change.mark.object && earlier.mark.strand != change.mark.strand {
        let strand = earlier.mark.strand
        guard let later = beats[index...].first(where: { $0.mark.strand == strand && $0.mark.action != .suspend })
        else { continue }
        let gap = beats[start..<index].last { $0.mark.strand == strand && $0.mark.action == .suspend }
        if change.mark.isAtLock {
          guard later.mark.object == change.mark.object else { continue }
          let lines =
            earlier.place == later.place
            ? "line \(later.place.line)" : "lines \(earlier.place.line) and \(later.place.line)"
          return Cause(
            "\(name(change)) took the lock between \(name(earlier))'s two turns with it, at \(lines).", at: later.place)
        }
        guard let variable = variable(of: change) else { continue }
        let when =
          gap.map { "while \(name(earlier)) was suspended at line \($0.place.line)" }
          ?? "after \(name(earlier)) had used it at line \(earlier.place.line)"
        return Cause("\(name(change)) changed \(variable) \(when).", at: (gap ?? later).place)
      }
    }
    return nil
  }

  /// A task read a variable, suspended, and wrote it after another had changed it. Where a check forces the order, no
  /// passing schedule shows that order matters, so only this narrow pattern is named.
  func overwriting() -> Cause? {
    let beats = story.shown
    for (index, change) in beats.enumerated() where change.mark.action == .write {
      let isOnIt = { (beat: Beat) in beat.mark.object == change.mark.object }
      for write in beats[index...] where write.mark.action == .write && isOnIt(write) {
        let own = beats[..<index].filter { $0.mark.strand == write.mark.strand }
        guard write.mark.strand != change.mark.strand, let gap = own.last, gap.mark.action == .suspend,
          own.last(where: isOnIt)?.mark.action == .read, let variable = variable(of: change)
        else { continue }
        let sentence = "\(name(change)) changed \(variable) while \(name(gap)) was suspended at line \(gap.place.line)."
        return Cause(sentence, at: gap.place)
      }
    }
    return nil
  }

  /// Two tasks changed one thing in the opposite order to the one they were started in.
  func overtaking() -> Cause? {
    let writes = story.shown.filter { $0.mark.action == .write && $0.mark.strand != 0 }
    for (index, first) in writes.enumerated() {
      guard
        let second = writes[index...].first(where: {
          $0.mark.object == first.mark.object && $0.mark.strand < first.mark.strand
        }),
        let variable = variable(of: first)
      else { continue }
      return Cause("\(name(first)) was started after \(name(second)), but changed \(variable) first.", at: second.place)
    }
    return nil
  }

  func earlyTimer() -> Cause? {
    guard let timer = story.beats.last(where: { $0.mark.action == .timeUp }),
      let late = story.beats.last(where: { $0.mark.action == .overtaken && $0.mark.strand == timer.mark.other })
    else { return nil }
    return Cause(
      "The time at line \(timer.place.line) ran out while \(name(late)) was still at line \(late.place.line).",
      at: timer.place)
  }

  func blockedMainActor() -> Cause? {
    guard let work = story.beats.first(where: { $0.mark.milliseconds != nil && $0.mark.isolation == .mainActor }) else {
      return nil
    }
    return Cause(
      "Line \(work.place.line) kept the main actor busy for \(work.mark.milliseconds ?? 0) ms.", at: work.place)
  }

  /// The one declared variable that every line which touches the same memory mentions, in backticks.
  private func variable(of beat: Beat) -> String? {
    let source = String(decoding: beat.place.file.bytes, as: UTF8.self).words
    let declared = Set(zip(source, source.dropFirst()).filter { $0.0 == "var" }.map(\.1))
    let uses = story.beats.filter { $0.mark.object == beat.mark.object }
    var candidates = beat.place.code.words.filter { word in
      declared.contains(word) && uses.allSatisfy { $0.place.code.words.contains(word) }
    }
    // What a line assigns to comes before the rest.
    if beat.mark.action == .write, Set(candidates).count > 1 {
      candidates = candidates.filter(
        String(decoding: beat.place.code.utf8.prefix(beat.place.column), as: UTF8.self).words.contains)
    }
    return Set(candidates).count == 1 ? "`\(candidates[0])`" : nil
  }
}
