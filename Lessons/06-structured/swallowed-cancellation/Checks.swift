import Interleaving
import StandIns
import Testing

private struct NoSignal: Error {}

/// Gives each reply in turn, where nil is a failure, and then says "delivered", so that even a runaway loop ends.
private final class Courier {
  private(set) var requests = 0
  private let replies: [String?]

  init(replies: [String?]) {
    self.replies = replies
  }

  func status() async throws -> String {
    requests += 1
    guard requests <= replies.count else { return "delivered" }
    guard let reply = replies[requests - 1] else { throw NoSignal() }
    return reply
  }
}

private func follow(_ tracker: OrderTracker, every interval: Duration) async throws {
  let follow: (Duration) async throws -> Void = tracker.follow(every:)
  try await follow(interval)
}

@Test("polling stops when the task is cancelled", .everySchedule)
func stopsWhenCancelled() async {
  let courier = Courier(replies: Array(repeating: "cooking", count: 5))
  let tracker = OrderTracker { try await courier.status() }
  let call = WatchedCall { try await follow(tracker, every: .seconds(3600)) }
  await settle()
  let requestsBeforeCancelling = courier.requests
  #expect(requestsBeforeCancelling == 1, "The tracker asks once, and then waits for the interval.")
  call.cancel()
  await settle()
  let requestsAfterCancelling = courier.requests - requestsBeforeCancelling
  #expect(requestsAfterCancelling == 0, "A cancelled task no longer sleeps, so the loop ran at full speed.")
  let state = call.state
  #expect(state != .stillWaiting, "A cancelled `follow` should end without waiting out the interval.")
}

@Test("one failed request does not end the tracking", .everySchedule)
func survivesAFailedRequest() async {
  let courier = Courier(replies: ["cooking", nil, "on its way"])
  let tracker = OrderTracker { try await courier.status() }
  try? await follow(tracker, every: .milliseconds(1))
  let status = tracker.status
  #expect(status == "delivered", "A failed request is not a cancellation. The user is still watching.")
}

@Test("a failed request is followed by the usual wait", .everySchedule)
func waitsAfterAFailure() async {
  let courier = Courier(replies: [nil, nil, nil])
  let tracker = OrderTracker { try await courier.status() }
  let call = WatchedCall { try await follow(tracker, every: .seconds(3600)) }
  await settle()
  let requests = courier.requests
  #expect(requests == 1, "A failure skipped the sleep, so a phone with no signal would ask at full speed.")
  call.cancel()
}
