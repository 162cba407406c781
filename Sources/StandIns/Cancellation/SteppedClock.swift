import Interleaving

/// A clock that moves only when a check advances it.
public final class SteppedClock: Clock {
  public struct Instant: InstantProtocol {
    let offset: Duration

    public func advanced(by duration: Duration) -> Instant { Instant(offset: offset + duration) }
    public func duration(to other: Instant) -> Duration { other.offset - offset }
    public static func < (left: Instant, right: Instant) -> Bool { left.offset < right.offset }
  }

  private struct State {
    var now: Instant = Instant(offset: .zero)
    var alarms: [(deadline: Instant, latch: Latch)] = []
  }

  private let state: Shared<State> = Shared(State())

  public init() {}

  public var now: Instant { state.value.now }
  public var minimumResolution: Duration { .zero }

  /// How long each sleeping task has still to wait, shortest first.
  public var sleeps: [Duration] {
    let state = state.value
    return state.alarms.filter { $0.latch.waiting > 0 }.map { state.now.duration(to: $0.deadline) }.sorted()
  }

  /// It throws `CancellationError` if the task is cancelled.
  @concurrent public func sleep(until deadline: Instant, tolerance: Duration? = nil) async throws {
    let latch = Latch()
    let isDue = state.change { state in
      if deadline > state.now { state.alarms.append((deadline, latch)) }
      return deadline <= state.now
    }
    if isDue { latch.open() }
    try await latch.wait()
  }

  /// Moves the clock on, and wakes the tasks whose time has come.
  public func advance(by duration: Duration) {
    let due = state.change { state in
      let now = state.now.advanced(by: duration)
      state.now = now
      defer { state.alarms.removeAll { $0.deadline <= now } }
      return state.alarms.filter { $0.deadline <= now }
    }
    for alarm in due { alarm.latch.open() }
  }
}
