import Interleaving
import StandIns
import Testing

@Test("a task that is already cancelled does not wait", .everySchedule)
func throwsWhenAlreadyCancelled() async {
  let (approval, start) = (Approval(), Gate())
  let call = WatchedCall {
    await start.wait()
    return try await approval.wait()
  }
  call.cancel()
  start.open()
  await settle()
  let state = call.state
  #expect(state == .threwCancellationError, "The handler ran first, found nobody to resume, and will not run again.")
  approval.userAnswered(false)
}

@Test("cancelling a waiting task ends its wait", .everySchedule)
func throwsWhileWaiting() async {
  let approval = Approval()
  let call = WatchedCall { try await approval.wait() }
  await settle()
  call.cancel()
  await settle()
  let state = call.state
  #expect(state == .threwCancellationError, "The task was already suspended, so only the handler can resume it.")
  approval.userAnswered(true)
}

@Test("a cancellation at any moment ends the wait", .everySchedule, .needsExplorer)
func throwsWheneverCancelled() async {
  let approval = Approval()
  let call = WatchedCall { try await approval.wait() }
  call.cancel()
  await settle()
  let state = call.state
  #expect(state == .threwCancellationError, "Cancellation can come between any check and the storing of the waiter.")
  approval.userAnswered(false)
}

@Test("the user's answer is returned, early or late", .everySchedule)
func returnsTheAnswer() async {
  for isEarly in [true, false] {
    let approval = Approval()
    if isEarly { approval.userAnswered(true) }
    let call = WatchedCall { try await approval.wait() }
    await settle()
    if !isEarly { approval.userAnswered(true) }
    await settle()
    let approved = call.value
    #expect(approved == true, "The user approved, and nobody cancelled.")
  }
}

@Test("an answer and a cancellation together resume once", .everySchedule)
func survivesARace() async {
  let approval = Approval()
  let call = WatchedCall { try await approval.wait() }
  await settle()
  Simulation.callBack("watch") { approval.userAnswered(true) }
  call.cancel()
  await settle()
  let state = call.state
  #expect(state == .returned || state == .threwCancellationError, "Either may win, but one of them must.")
}
