/// Virtual time, in nanoseconds since the run began.
struct Timeline {
  /// What the monotonic clocks read at the start. Dispatch takes a deadline of zero to mean "now".
  static let origin: Int64 = 1_000_000_000_000

  var now: Int64 = 0
  /// How often time has advanced.
  var era: Int = 0
  /// Latest first.
  var timers: [(due: Int64, strand: Strand)] = []
  /// How many stand-ins have a reply on its way.
  var replies: Int = 0
  var settlers: [Strand] = []

  // Since time last advanced.
  var firstStep: Int = 0
  var mostYields: Int = 0
  var clockReadings: Int = 0
}

extension World {
  /// Runs the job that ends a `Task.sleep`.
  func setTimer(_ job: UnsafeMutableRawPointer, deadline: Int64) {
    let timer: Strand
    if let idle = running.timer, idle.isFinished {
      timer = idle
      timer.clock.join(running.publish())
    } else {
      timer = spawn(family: running.family)
    }
    (timer.isTimer, timer.isFinished, timer.task, timer.next) = (true, false, job, Strand.Job(pointer: job))
    running.timer = timer
    fire(timer, at: deadline - Timeline.origin)
  }

  func enqueueOnMainQueue(_ block: UnsafeMutableRawPointer, deadline: Int64) {
    let job = Strand.Job(pointer: block, isBlock: true, actor: mainActor)
    let (since, strand) = (running.now, spawn())
    guard deadline > Timeline.origin + timeline.now else { return start(strand, with: job, since: since) }
    strand.next = job
    fire(strand, at: deadline - Timeline.origin)
  }

  /// Keeps the running strand's thread, and its actor, for a virtual time.
  func block(for nanoseconds: Int64, label: String) {
    guard nanoseconds > 0, running.indivisibleDepth == 0 else { return }
    let isOnMain = running.actor === mainActor
    let dropped = state.load.droppedFrames
    if isOnMain { state.load.charge(.nanoseconds(nanoseconds)) }
    recorder?.noteSpan(
      label, lane: isOnMain ? "main" : "pool", by: running, timeline.now, nanoseconds,
      droppedFrames: state.load.droppedFrames - dropped)
    timeline.replies += 1
    fire(running, at: timeline.now + nanoseconds)
    Fiber.pause()
    timeline.replies -= 1
  }

  func readClock() -> Int64 {
    // Code that watches the clock in a loop is waiting for it to move.
    timeline.clockReadings += 1
    if timeline.clockReadings > 10_000, running.fiber != nil { block(for: 10_000_000, label: "watching the clock") }
    return Timeline.origin + timeline.now
  }

  private func fire(_ strand: Strand, at due: Int64) {
    guard due > timeline.now else { return fire(strand) }
    let index = timeline.timers.lastIndex { $0.due > due }.map { $0 + 1 } ?? 0
    timeline.timers.insert((due, strand), at: index)
  }

  private func fire(_ strand: Strand) {
    if strand.isTimer {
      // Whether the sleep ends or throws depends on whether a cancellation gets in first.
      post(Operation(resource: strand.family, kind: .touch, use: .read), for: strand)
    } else if strand.fiber != nil {
      ready.append(strand)
    } else {
      schedule(strand)
    }
  }

  /// Moves to the next deadline, and releases together all that is due then.
  func advanceTime() -> Bool {
    guard let due = timeline.timers.last?.due else { return false }
    timeline.now = due
    beginEra()
    while timeline.timers.last?.due == due { fire(timeline.timers.removeLast().strand) }
    return true
  }

  /// A task that polls is never idle, yet time would pass for it.
  func advanceTimeIfSpinning() {
    guard timeline.mostYields > 200 || steps - timeline.firstStep > 50_000, advanceTime() else { return }
    isApproximate = true
  }

  func wakeSettlers() -> Bool {
    guard !timeline.settlers.isEmpty, timeline.replies == 0 || timeline.timers.isEmpty else { return false }
    beginEra()
    for settler in timeline.settlers {
      for strand in strands where strand !== settler { settler.clock.join(strand.publish()) }
      settler.wait = nil
      ready.append(settler)
    }
    timeline.settlers = []
    return true
  }

  private func beginEra() {
    if timeline.mostYields > 0 { for strand in strands { strand.yields = 0 } }
    timeline.era += 1
    (timeline.firstStep, timeline.mostYields, timeline.clockReadings) = (steps, 0, 0)
  }
}
