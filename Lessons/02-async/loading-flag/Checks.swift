import Interleaving
import StandIns
import Testing

private struct Offline: Error {}

@Test("a failed refresh can be tried again", .slowMachine)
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

@Test("the flag is up for as long as the fetch lasts", .slowMachine)
func staysUpWhileFetching() async throws {
  let reply = Gate()
  var fetches = 0
  let inbox = Inbox {
    fetches += 1
    await reply.wait()
    return ["Lunch?"]
  }
  for _ in 1...2 { Task { try? await inbox.refresh() } }
  await quiesce()
  let spinsDuringFetch = inbox.isRefreshing
  #expect(spinsDuringFetch, "The first fetch is still in progress. A call that is turned away must not end it.")
  #expect(fetches == 1, "A second pull during a refresh is ignored.")
  reply.open()
  await quiesce()
  let spinsAfterFetch = inbox.isRefreshing
  #expect(!spinsAfterFetch, "The messages have arrived.")
}

@Test("a cancelled fetch lowers the flag too", .slowMachine)
func recoversFromCancellation() async {
  let inbox = Inbox { throw CancellationError() }
  try? await inbox.refresh()
  let isRefreshing = inbox.isRefreshing
  #expect(!isRefreshing, "The fetch was cancelled. That is one more way for a refresh to end.")
}

@Test("the flag follows the fetch, whoever pulls, fails or is cancelled", .slowMachine)
func followsTheFetch() async {
  await Scenario.check { scenario in
    var (fetched, pulls, errors) = (0, 0, 0)
    let inbox = Inbox {
      // Like many real calls, it notices cancellation only when its reply comes.
      try await Simulation.request("fetch", failure: Offline(), isCancellable: false)
      try Task.checkCancellation()
      fetched += 1
      return fetched == 2 ? [] : ["Lunch?"]
    }
    scenario.call("pull to refresh") {
      let (isAlone, before) = (pulls == 0, Simulation.scene.requests.count)
      pulls += 1
      defer { pulls -= 1 }
      do { try await inbox.refresh() } catch is Offline { errors += 1 }
      #expect(!isAlone || Task.isCancelled || Simulation.scene.requests.count > before, "A lone pull must fetch.")
    }
    scenario.invariant {
      let (scene, isRefreshing) = (Simulation.scene, inbox.isRefreshing)
      #expect(isRefreshing == !scene.inFlight.isEmpty, "The flag is up exactly while a fetch is in progress.")
      #expect(scene.inFlight.count <= 1 && pulls <= 1, "A second pull during a refresh is ignored.")
      guard scene.cancelledCalls == 0 else { return }
      #expect(errors == scene.failed.count, "Each failure is thrown to its caller.")
      #expect(
        inbox.messages == ([0, 2].contains(fetched) ? [] : ["Lunch?"]), "The last good fetch gives the messages.")
    }
  }
}

@Test("the flag comes down as soon as the fetch has ended", .slowMachine)
func lowersTheFlagAtOnce() async {
  let inbox = Inbox { [] }
  Task { try await inbox.refresh() }
  await settle()
  let isRefreshing = inbox.isRefreshing
  #expect(!isRefreshing, "The fetch is over, and a pull at this moment would be turned away.")
}
