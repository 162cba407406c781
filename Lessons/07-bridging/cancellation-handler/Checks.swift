import Interleaving
import StandIns
import Testing

@Test("a task that is already cancelled does not wait", .slowMachine)
func throwsWhenAlreadyCancelled() async {
  let (approval, start) = (Approval(), Gate())
  let call = WatchedCall {
    await start.wait()
    return try await approval.wait()
  }
  call.cancel()
  start.open()
  await quiesce()
  let state = call.state
  #expect(state == .threwCancellationError, "The handler ran first, found nobody to resume, and will not run again.")
  approval.userAnswered(false)
}

@Test("cancelling a waiting task ends its wait", .slowMachine)
func throwsWhileWaiting() async {
  let approval = Approval()
  let call = WatchedCall { try await approval.wait() }
  await quiesce()
  call.cancel()
  await quiesce()
  let state = call.state
  #expect(state == .threwCancellationError, "The task was already suspended, so only the handler can resume it.")
  approval.userAnswered(true)
}

@Test("a cancellation at any moment ends the wait", .slowMachine, .needsExplorer)
func throwsWheneverCancelled() async {
  let approval = Approval()
  let call = WatchedCall { try await approval.wait() }
  call.cancel()
  await quiesce()
  let state = call.state
  #expect(state == .threwCancellationError, "Cancellation can come between any check and the storing of the waiter.")
  approval.userAnswered(false)
}

@Test("the user's answer is returned, early or late", .slowMachine)
func returnsTheAnswer() async {
  for isEarly in [true, false] {
    let approval = Approval()
    if isEarly { approval.userAnswered(true) }
    let call = WatchedCall { try await approval.wait() }
    await quiesce()
    if !isEarly { approval.userAnswered(true) }
    await quiesce()
    let approved = call.value
    #expect(approved == true, "The user approved, and nobody cancelled.")
  }
}

@Test("an answer and a cancellation together resume once", .slowMachine)
func survivesARace() async {
  let approval = Approval()
  let call = WatchedCall { try await approval.wait() }
  await quiesce()
  Simulation.callBack("watch") { approval.userAnswered(true) }
  call.cancel()
  await quiesce()
  let state = call.state
  #expect(state == .returned || state == .threwCancellationError, "Either may win, but one of them must.")
}

private struct Refusal: Error {}

@Test("either answer is returned, and a cancellation ends the wait, in any order", .slowMachine)
func survivesAnyOrder() async {
  await Scenario.check(calls: 1, size: 6, callsAgain: false) { scenario in
    let approval = Approval()
    Task {
      let isApproved = (try? await Simulation.request("approval", failure: Refusal())) != nil
      approval.userAnswered(isApproved)
      approval.userAnswered(!isApproved)
    }
    scenario.call("wait") {
      do {
        let isApproved = try await approval.wait()
        let scene = Simulation.scene
        #expect(scene.inFlight == [] && isApproved == scene.failed.isEmpty, "Only the user's first answer is returned.")
      } catch {
        #expect(error is CancellationError && Task.isCancelled, "Only a cancelled wait throws. A refusal is an answer.")
      }
    }
    scenario.invariant { #expect(Simulation.scene.waitingCancelledCallers == 0, "A cancelled wait ends at once.") }
  }
}
