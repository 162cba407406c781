/// Stands in for the `Task.sleep` between two polls. A check decides when the time is up.
public final class PollTimer: Sendable {
  private let ticks: LiveFeed = LiveFeed()

  public init() {}

  /// How many tasks are waiting for the timer.
  public var waiterCount: Int { ticks.listenerCount }

  /// Suspends until the timer next fires. It throws `CancellationError` if the task is cancelled.
  @concurrent public func wait() async throws {
    for await _ in ticks.events() { return }
    throw CancellationError()
  }

  public func fire() { ticks.send("tick") }
}
