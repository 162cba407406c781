// Waiting until nothing else can run.
extension World {
  /// Pauses until nothing else can run, and no reply is on its way. A task that polls never ends its sleeps, so even
  /// with `outlastsSleeps` only so many are waited out.
  package func settle(outlastsSleeps: Bool = false) {
    // Which timers have fired by now matters only if the rest may stay unfired.
    if plan.isSlowMachine, !outlastsSleeps { touch(timeline.alarms) }
    if outlastsSleeps { timeline.patience = Threshold.sleepsOutlasted }
    running.wait = .quiet
    timeline.settlers.append(running)
    machine.pause()
  }

  /// On a slow machine, only timers are left while a strand settles. Returns false if the search drops the run.
  func stepBeforeSettling(among alarms: [Strand]) -> Bool {
    guard let patience = timeline.patience else { return chooseBeforeSettling(among: alarms) }
    guard timeline.replies == 0 else { return takeStep(among: alarms) }
    timeline.patience = patience - 1
    if patience > Threshold.sleepsOutlasted / 2 { return takeStep(among: alarms) }
    // Something polls. The timers now take turns, so that it cannot keep out the one that it is waiting for.
    isApproximate = true
    return patience > 0 ? ring(alarms[0]) : wakeSettlers()
  }

  /// Any one of the timers may fire, or none.
  private func chooseBeforeSettling(among alarms: [Strand]) -> Bool {
    let options: [Strand?] = (timeline.replies == 0 ? [nil] : []) + alarms.sorted { $0.alarm ?? 0 < $1.alarm ?? 0 }
    guard let choice = decide(among: options.count, for: .timer) else { return false }
    return options[choice].map(ring) ?? wakeSettlers()
  }

  private func ring(_ alarm: Strand) -> Bool {
    search.wakeAll()
    alarm.isUnhurried = false
    return takeStep(among: [alarm])
  }

  func wakeSettlers() -> Bool {
    let waitsForTimers = timeline.replies > 0 || timeline.patience ?? 0 > 0
    guard !timeline.settlers.isEmpty, !waitsForTimers || timeline.timers.isEmpty else { return false }
    beginEra()
    for settler in timeline.settlers {
      for strand in strands where strand !== settler { settler.clock.join(strand.publish()) }
      // To its task this was an await, so it needs a thread again.
      settler.clock.tick(settler.id)
      (settler.wait, settler.jobStart) = (nil, settler.now)
      ready.append(settler)
    }
    (timeline.settlers, timeline.patience) = ([], nil)
    return true
  }
}
