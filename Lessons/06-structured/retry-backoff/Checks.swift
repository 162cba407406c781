import Interleaving
import StandIns
import Testing

private struct SendFailed: Error {}

private struct Outbox {
  var attempts = 3
  let clock = SteppedClock()
  let sends = Shared(0)
  let announcements = Shared(0)

  /// `attempt` is given the number of the attempt, starting at 1.
  func start(_ attempt: @escaping @Sendable (Int) async throws -> String) async -> WatchedCall<String> {
    let call = WatchedCall {
      let policy = RetryPolicy(attempts: attempts, clock: clock) { announcements.change { $0 += 1 } }
      return try await policy.run {
        sends.change { $0 += 1 }
        return try await attempt(sends.value)
      }
    }
    await settle()
    return call
  }
}

@Test("a cancelled send is not retried", .everySchedule)
func stopsWhenCancelled() async {
  let outbox = Outbox()
  let server = RemoteServer(replies: ["/send": "sent"])
  let call = await outbox.start { _ in
    do { return try await server.get("/send") } catch { throw SendFailed() }
  }
  call.cancel()
  await settle()
  let (sends, retriesAnnounced, state) = (outbox.sends.value, outbox.announcements.value, call.state)
  #expect(sends == 1, "The user cancelled during the first attempt.")
  #expect(retriesAnnounced == 0, "Like `URLSession`, this request reports cancellation with an error of its own.")
  #expect(state != .stillWaiting && state != .returned, "A cancelled send ends at once, by throwing.")
}

@Test("cancelling during a pause ends the retries", .everySchedule)
func stopsDuringThePause() async {
  let outbox = Outbox()
  let call = await outbox.start { _ in throw SendFailed() }
  call.cancel()
  await settle()
  let (sends, state) = (outbox.sends.value, call.state)
  #expect(sends == 1, "Cancelling cut the pause short, and the message was sent again.")
  #expect(state != .stillWaiting && state != .returned, "A cancelled pause ends at once, by throwing.")
}

@Test("cancelling during the last pause stops the last attempt", .everySchedule)
func stopsDuringTheLastPause() async {
  let outbox = Outbox(attempts: 2)
  let call = await outbox.start { _ in throw SendFailed() }
  call.cancel()
  await settle()
  let sends = outbox.sends.value
  #expect(sends == 1, "The last attempt comes after the loop, and a cancellation has to stop that one too.")
}

@Test("the pauses double, on the given clock", .everySchedule)
func backsOffOnItsClock() async {
  let outbox = Outbox(attempts: 8)
  let call = await outbox.start { _ in
    outbox.clock.advance(by: .milliseconds(700))
    throw SendFailed()
  }
  defer { call.cancel() }
  for retry in 1...7 {
    let (expected, announced) = (Duration.seconds(1 << (retry - 1)), outbox.announcements.value)
    var pause = Duration.zero
    // A pause may be taken in several sleeps.
    while outbox.sends.value == retry, pause <= expected, let sleep = outbox.clock.sleeps.first {
      pause += sleep
      outbox.clock.advance(by: sleep)
      await settle()
    }
    #expect(
      pause == expected, "After failure \(retry), a pause of \(expected) should be under way on the policy's clock.")
    #expect(announced == retry, "A retry is announced before its pause.")
    guard pause == expected else { return }
  }
  let (sends, retriesAnnounced, threwLastError) = (
    outbox.sends.value, outbox.announcements.value, call.error is SendFailed
  )
  #expect(sends == 8, "The policy allows eight attempts.")
  #expect(retriesAnnounced == 7, "Each of the seven retries is announced.")
  #expect(threwLastError, "After the last attempt, its error goes straight to the caller.")
}

@Test("a retry that works returns its result", .everySchedule)
func returnsAfterARetry() async {
  let outbox = Outbox()
  let call = await outbox.start { attempt in
    if attempt == 1 { throw SendFailed() }
    return "sent on attempt \(attempt)"
  }
  outbox.clock.advance(by: .seconds(1))
  await settle()
  let result = call.value
  #expect(result == "sent on attempt 2", "One second has passed on the policy's clock, and the second attempt works.")
  call.cancel()
}

/// Each sleep is a request, so the scenario decides when it ends.
private struct HeldClock: Clock {
  let time = SteppedClock()
  let minimumResolution = Duration.zero

  var now: SteppedClock.Instant { time.now }

  func sleep(until deadline: SteppedClock.Instant, tolerance: Duration?) async throws {
    try await Simulation.request("wait for the clock")
    time.advance(by: now.duration(to: deadline))
  }
}

private struct Bounce: Error {
  let attempt: Int
}

@Test("any run of failures gets its attempts and its pauses, and no more", .everySchedule)
func survivesAnyFailures() async {
  await Scenario.check(calls: 1, failures: 4, size: 5) { scenario in
    let announced = Shared(0)
    scenario.call("send with a limit of", .values(1, 2, 4)) { attempts in
      let policy = RetryPolicy(attempts: attempts, clock: HeldClock()) { announced.change { $0 += 1 } }
      let (sends, before) = (Shared(0), announced.value)
      do {
        let result = try await policy.run {
          let attempt = sends.change {
            $0 += 1
            return $0
          }
          // Like `URLSession`, it reports cancellation with an error of its own.
          do { try await Simulation.request("attempt", failure: SendFailed()) } catch { throw Bounce(attempt: attempt) }
          return ""
        }
        #expect(
          result == "" && Simulation.scene.answered.contains("attempt"), "Only an attempt that worked has a result.")
      } catch  where !Task.isCancelled {
        #expect((error as? Bounce)?.attempt == attempts, "The error of attempt \(attempts) is the one to throw.")
      }
      #expect(announced.value - before == sends.value - 1 || Task.isCancelled, "Each retry is announced, once.")
    }
    scenario.invariant {
      #expect(Simulation.scene.waitingCancelledCallers == 0, "A cancelled send ends at once.")
      #expect(announced.value <= Simulation.scene.failed.count, "Only a failure is followed by an announcement.")
    }
  }
}
