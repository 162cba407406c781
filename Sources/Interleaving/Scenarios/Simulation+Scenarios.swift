// What a stand-in calls so that a scenario can hold it up or make it fail, and what a contract can ask about that.
extension Simulation {
  /// How a scenario stands. Each list has the names of requests, sorted.
  public struct Scene: Sendable {
    public var inFlight: [String] = []
    public var answered: [String] = []
    public var failed: [String] = []
    public var cancelled: [String] = []
    /// How many callers have not returned.
    public var waitingCallers: Int = 0
    /// How many calls belong to callers that have been cancelled, whether those calls are over or still to come.
    public var cancelledCalls: Int = 0
    public var waitingCancelledCallers: Int = 0

    /// Every request that has been made, whatever became of it.
    public var requests: [String] { (inFlight + answered + failed + cancelled).sorted() }
  }

  public static var isInScenario: Bool { Switchboard.current != nil }

  /// Read it at rest, or for what must have happened before the reader's own call returned.
  public static var scene: Scene { Switchboard.current?.scene ?? Scene() }

  /// Suspends until the scenario answers. Outside one it is the same as `latency`.
  ///
  /// - Parameters:
  ///   - name: What follows "the" in the scenario's words, as "download of Oslo" does.
  ///   - label: Its name on a timeline, if that is different.
  ///   - failure: What it throws when the scenario makes it fail. Without one it never fails.
  ///   - isCancellable: Whether it throws `CancellationError` once its task is cancelled.
  @concurrent public static func request(
    _ name: String, label: String? = nil, failure: (any Error)? = nil, isCancellable: Bool = true
  ) async throws {
    if let board = Switchboard.current {
      return try await board.hold(name, failure: failure, isCancellable: isCancellable)
    }
    do { try await delay(label ?? name) } catch  where !isCancellable {}
  }

  /// Whether the scenario makes this call fail, for one that does not wait, such as "save". It is false outside one.
  public static func fails(_ name: String) -> Bool { Switchboard.current?.fails(name) ?? false }
}
