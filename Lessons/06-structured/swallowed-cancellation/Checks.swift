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

/// On a slow machine even an hour may pass between two lines of a check, and a request after that is no fault.
private func isWithinTheHour(of start: ContinuousClock.Instant) -> Bool { .now - start < .seconds(3600) }

@Test("polling stops when the task is cancelled", .everySchedule)
func stopsWhenCancelled() async {
  let (courier, start) = (Courier(replies: Array(repeating: "cooking", count: 5)), ContinuousClock.now)
  let tracker = OrderTracker { try await courier.status() }
  let call = WatchedCall { try await follow(tracker, every: .seconds(3600)) }
  await settle()
  let requestsBeforeCancelling = courier.requests
  call.cancel()
  await settle()
  guard isWithinTheHour(of: start) else { return }
  #expect(requestsBeforeCancelling == 1, "The tracker asks once, and then waits for the interval.")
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
  let (courier, start) = (Courier(replies: [nil, nil, nil]), ContinuousClock.now)
  let tracker = OrderTracker { try await courier.status() }
  let call = WatchedCall { try await follow(tracker, every: .seconds(3600)) }
  await settle()
  let requests = courier.requests
  #expect(
    requests == 1 || !isWithinTheHour(of: start),
    "A failure skipped the sleep, so a phone with no signal would ask at full speed.")
  call.cancel()
  await settle()
  let hasStopped = courier.requests == 1 && call.state != .stillWaiting
  #expect(hasStopped || !isWithinTheHour(of: start), "A cancellation ends the wait after a failure too.")
}

@Test("a long run of failures keeps the status, and the pace", .everySchedule)
func ridesOutATunnel() async {
  var (seen, times): ([String], [ContinuousClock.Instant]) = ([], [])
  weak var watched: OrderTracker?
  let courier = Courier(replies: ["cooking", "cooking"] + Array(repeating: nil, count: 12))
  let tracker = OrderTracker {
    (seen, times) = (seen + [watched!.status], times + [.now])
    if times.count == 2 { try await Task.sleep(for: .milliseconds(9)) }
    return try await courier.status()
  }
  watched = tracker
  try? await follow(tracker, every: .milliseconds(2))
  let isPaced = zip(times, times.dropFirst()).allSatisfy { $1 - $0 >= .milliseconds(2) }
  #expect(
    seen == ["ordered"] + Array(repeating: "cooking", count: 14), "It asks until delivery, and keeps what it knew.")
  #expect(isPaced, "Each request comes at least one interval after the last.")
}

@Test("a cancellation during a request ends the polling too", .everySchedule)
func stopsDuringARequest() async {
  for errorOfItsOwn in [false, true] {
    let (server, start) = (RemoteServer(replies: ["/status": "cooking"]), ContinuousClock.now)
    var requests = 0
    let tracker = OrderTracker {
      requests += 1
      guard requests == 1 else { return "delivered" }
      do { return try await server.get("/status") } catch { throw errorOfItsOwn ? NoSignal() : error }
    }
    let call = WatchedCall { try await follow(tracker, every: .seconds(3600)) }
    await settle()
    call.cancel()
    await settle()
    let (inFlight, state) = (server.inFlight, call.state)
    #expect(requests == 1 && inFlight == [], "The request was cancelled, and no other may follow it.")
    #expect(state != .stillWaiting || !isWithinTheHour(of: start), "It should end without waiting out the interval.")
    server.releaseAll()
    await settle()
    guard state != .stillWaiting else { return }
    try? await follow(tracker, every: .milliseconds(1))
    #expect(tracker.status == "delivered", "The screen was opened again, and nobody has cancelled this task.")
  }
}

@Test("a screen that is opened again at once follows the order to its end", .everySchedule)
func followsAgainAtOnce() async {
  let courier = Courier(replies: ["cooking", "cooking", "on its way"])
  let tracker = OrderTracker { try await courier.status() }
  let closed = Task { try await follow(tracker, every: .seconds(3600)) }
  await settle()
  closed.cancel()
  try? await follow(tracker, every: .milliseconds(1))
  let status = tracker.status
  #expect(status == "delivered", "The old call had not unwound yet. It must not end the new one, or stand in for it.")
}

@Test("the call returns as soon as the order is delivered", .everySchedule)
func returnsOnDelivery() async {
  let (tracker, start) = (OrderTracker { "delivered" }, ContinuousClock.now)
  let call = WatchedCall { try await follow(tracker, every: .seconds(3600)) }
  await settle()
  let state = call.state
  #expect(state == .returned || !isWithinTheHour(of: start), "A delivered order needs no further wait.")
  call.cancel()
}
