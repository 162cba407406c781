import Interleaving
import StandIns
import Testing

private struct Offline: Error {}

@Test("a failed refresh can be tried again", .everySchedule)
func recoversFromFailure() async throws {
  var isOnline = false
  let inbox = Inbox {
    guard isOnline else { throw Offline() }
    return ["Lunch?"]
  }
  var callerGotTheError = false
  do { try await inbox.refresh() } catch { callerGotTheError = error is Offline }
  #expect(callerGotTheError, "The caller needs the error, so that it can say what went wrong.")
  let isRefreshing = inbox.isRefreshing
  try #require(isRefreshing == false, "The fetch has thrown, so the spinner should have stopped.")
  isOnline = true
  try await inbox.refresh()
  let messages = inbox.messages
  #expect(messages == ["Lunch?"], "The second pull was made with a good connection.")
}

@Test("the flag is up for as long as the fetch lasts", .everySchedule)
func staysUpWhileFetching() async throws {
  let reply = Gate()
  var fetches = 0
  let inbox = Inbox {
    fetches += 1
    await reply.wait()
    return ["Lunch?"]
  }
  for _ in 1...2 { Task { try? await inbox.refresh() } }
  await settle()
  let spinsDuringFetch = inbox.isRefreshing
  #expect(spinsDuringFetch, "The first fetch is still in progress. A call that is turned away must not end it.")
  #expect(fetches == 1, "A second pull during a refresh is ignored.")
  reply.open()
  await settle()
  let spinsAfterFetch = inbox.isRefreshing
  #expect(!spinsAfterFetch, "The messages have arrived.")
}

@Test("a cancelled fetch lowers the flag too", .everySchedule)
func recoversFromCancellation() async {
  let inbox = Inbox { throw CancellationError() }
  try? await inbox.refresh()
  let isRefreshing = inbox.isRefreshing
  #expect(!isRefreshing, "The fetch was cancelled. That is one more way for a refresh to end.")
}
