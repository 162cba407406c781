import InterleavingWire

/// Virtual time, in nanoseconds since the run began.
package struct Timeline {
  package internal(set) var now: Int64 = 0
  /// How often time has advanced.
  var era: Int = 0
  /// Latest first.
  var timers: [(due: Int64, strand: Strand)] = []
  /// How many stand-ins have a reply on its way.
  package var replies: Int = 0
  var settlers: [Strand] = []

  // Since time last advanced.
  var firstStep: Int = 0
  var mostYields: Int = 0
  var clockReadings: Int = 0
}

extension World {
  /// Runs the job that ends the running task's sleep. The machine knows that job as `task`.
  package func setTimer(_ job: Job, task: UnsafeMutableRawPointer, due: Int64) {
    let timer: Strand
    if let idle = running.timer, idle.isFinished {
      timer = idle
      timer.clock.join(running.publish())
    } else {
      timer = spawn(family: running.family)
    }
    (timer.isTimer, timer.isFinished, timer.task, timer.next) = (true, false, task, job)
    running.timer = timer
    fire(timer, at: due)
  }

  /// Queues a job that belongs to no task, once its time has come.
  package func start(_ job: Job, at due: Int64) {
    guard due > timeline.now else {
      _ = start(job)
      return
    }
    let strand = spawn()
    strand.next = job
    fire(strand, at: due)
  }

  /// Keeps the running strand's thread, and its actor, for a virtual time.
  package func block(for nanoseconds: Int64, label: String) {
    guard nanoseconds > 0, running.indivisibleDepth == 0 else { return }
    let dropped = state.load.droppedFrames
    if isOnMainActor { state.load.charge(.nanoseconds(nanoseconds)) }
    witness?.note(
      Stretch(
        strand: running.id, lane: isOnMainActor ? .main : .pool, label: label, start: timeline.now,
        length: nanoseconds, droppedFrames: state.load.droppedFrames - dropped), by: running)
    timeline.replies += 1
    fire(running, at: timeline.now + nanoseconds)
    machine.pause()
    timeline.replies -= 1
  }

  package func readClock() -> Int64 {
    timeline.clockReadings += 1
    if timeline.clockReadings > Threshold.clockReadingsBeforeTimeMoves, running.stack != nil {
      block(for: Threshold.clockWatchingStride, label: "watching the clock")
    }
    return timeline.now
  }

  /// Pauses until nothing else can run, and no reply is on its way.
  package func settle() {
    running.wait = .quiet
    timeline.settlers.append(running)
    machine.pause()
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
    } else if strand.stack != nil {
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
    let isSpinning =
      timeline.mostYields > Threshold.yieldsBeforeTimeMoves
      || steps - timeline.firstStep > Threshold.stepsBeforeTimeMoves
    if isSpinning, advanceTime() { isApproximate = true }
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
    offerRacesOfTheBlocked()
    if timeline.mostYields > 0 { for strand in strands { strand.yields = 0 } }
    timeline.era += 1
    (timeline.firstStep, timeline.mostYields, timeline.clockReadings) = (steps, 0, 0)
  }
}
