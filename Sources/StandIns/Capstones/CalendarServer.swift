import Interleaving

/// Stands in for a server with change tokens, such as CloudKit or a CalDAV service.
public final class CalendarServer: Sendable {
  public struct Changes: Sendable {
    public let titles: [String]
    /// Ask with this next time, to get only what is newer.
    public let cursor: Int
  }

  public struct Unreachable: Error {}

  private let titles: Shared<[String]>
  private let gate: Shared<Gate?> = Shared(nil)

  public init(titles: [String] = []) { self.titles = Shared(titles) }

  public func add(_ title: String) { titles.change { $0.append(title) } }

  /// Holds the reply to each later request until the gate opens.
  public func holdReplies() -> Gate {
    let held = Gate()
    gate.change { $0 = held }
    return held
  }

  /// The events after the cursor, as of when the request was sent. The first cursor is 0.
  /// It throws `CancellationError` if the task is cancelled.
  @concurrent public func changes(since cursor: Int) async throws -> Changes {
    let all = titles.value
    if let gate = gate.value {
      await gate.wait()
      try Task.checkCancellation()
    } else {
      try await Simulation.request("request", label: "changes since \(cursor)", failure: Unreachable())
    }
    return Changes(titles: Array(all.dropFirst(cursor)), cursor: all.count)
  }
}

/// Stands in for `UNUserNotificationCenter`. A reminder carries the identifier of the model that tapping it opens.
public final class ReminderCenter: Sendable {
  private let ids: Shared<[StoredID]> = Shared([])

  public init() {}

  public var scheduled: [StoredID] { ids.value }

  public func schedule(for id: StoredID) { ids.change { $0.append(id) } }
}
