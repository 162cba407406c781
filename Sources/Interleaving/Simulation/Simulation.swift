import InterleavingModel

#if EXPLORING
  import InterleavingEngine
#endif

/// The building blocks of a stand-in. Each works under both engines.
public enum Simulation {
  /// Whether time is virtual and every order is tried. Otherwise the test is on the real runtime.
  public static var isExploring: Bool { currentStage !== RealStage.shared }

  public static var isOnMainActor: Bool { currentStage.isOnMainActor }

  /// Suspends for as long as a reply takes. That is one of the explorer's choices: no time, or longer than any
  /// sensible wait. In a scenario it is a request that never fails. It throws if the task is cancelled.
  @concurrent public static func latency(_ label: String) async throws { try await request(label) }

  @concurrent static func delay(_ label: String) async throws {
    guard let delay = currentStage.chooseLatency() else { return try Task.checkCancellation() }
    try await wait(for: delay, label)
  }

  /// Suspends for a known time, which is real under the portable engine. It throws if the task is cancelled.
  @concurrent public static func wait(for duration: Duration, _ label: String) async throws {
    let start = currentStage.beginWait()
    defer { currentStage.endWait(since: start, label: label) }
    try await Task.sleep(for: duration)
  }

  /// Keeps the caller's thread, and so its actor, busy for a virtual cost.
  public static func work(for cost: Duration, _ label: String) { currentStage.work(for: cost, label: label) }

  /// Calls `body` on another thread after a latency, as a callback API does.
  public static func callBack(_ label: String, _ body: @escaping @Sendable () -> Void) {
    // A scenario comes to rest with its requests unanswered.
    let start = isInScenario ? nil : currentStage.beginWait()
    Task.detached {
      try? await latency(label)
      body()
      if let start { currentStage.endWait(since: start, label: nil) }
    }
  }

  /// A number below `count`. The explorer tries each.
  public static func choose(among count: Int) -> Int { currentStage.choose(among: count) }

  /// The one value of its type in this run, for a stand-in that is reached through a global or a static.
  public static func perRun<Value: Sendable>(_ make: () -> Value) -> Value {
    let key = ObjectIdentifier(Value.self)
    if let value = currentStage.withState({ $0.values[key] }) as? Value { return value }
    let fresh = make()
    return currentStage.withState { state in
      if let value = state.values[key] as? Value { return value }
      state.values[key] = fresh
      return fresh
    }
  }

  /// Adds an item to this run's outcome, which is what a lesson's example displays.
  public static func show(_ item: String) {
    currentStage.approach(RealStage.shared, to: .write)
    currentStage.withState { $0.shown.append(item) }
  }
}

/// Suspends until every other task has finished or is waiting, and no stand-in has a reply on its way. It is for
/// checks of code that starts tasks without returning them. It does not wait out that code's own sleeps.
@concurrent public func settle() async { await comeToRest(outlastsSleeps: false) }

/// Like `settle()`, but the explorer also waits out the code's own sleeps, or a couple of dozen if they never end. So
/// a check that uses it accepts code that debounces or polls. The real runtime cannot see a sleep.
@concurrent public func quiesce() async { await comeToRest(outlastsSleeps: true) }

private func comeToRest(outlastsSleeps: Bool) async {
  #if EXPLORING
    if let world = Explorer.currentWorld { return Explorer.unhooked { world.settle(outlastsSleeps: outlastsSleeps) } }
  #endif
  await RealStage.shared.settle()
}
