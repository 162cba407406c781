import Interleaving

/// Stands in for an endless source of events, such as a web socket or `NotificationCenter.notifications(named:)`.
public final class LiveFeed: Sendable {
  private struct Listeners {
    var lastID: Int = 0
    var open: [(id: Int, continuation: AsyncStream<String>.Continuation)] = []
  }

  private let listeners: Shared<Listeners> = Shared(Listeners())

  public init() {}

  /// How many streams are still open.
  public var listenerCount: Int { listeners.value.open.count }

  /// Each event from now on. The stream stays open until its consumer is cancelled, or lets go of it.
  public func events() -> AsyncStream<String> {
    let (stream, continuation) = AsyncStream.makeStream(of: String.self)
    let id = listeners.change { listeners in
      listeners.lastID += 1
      listeners.open.append((listeners.lastID, continuation))
      return listeners.lastID
    }
    continuation.onTermination = { [listeners] _ in
      // The continuation is returned so that it is released outside the change.
      _ = listeners.change { listeners in
        listeners.open.firstIndex { $0.id == id }.map { listeners.open.remove(at: $0).continuation }
      }
    }
    return stream
  }

  public func send(_ event: String) {
    for listener in listeners.value.open { listener.continuation.yield(event) }
  }

  func close() {
    for listener in listeners.value.open { listener.continuation.finish() }
  }
}
