import Interleaving
import StandIns
import Testing

private func startSigning(failing: Bool = false) async -> (RemoteServer, RequestSigner, WatchedCall<String>) {
  let server = failing ? RemoteServer(replies: [:], failing: ["/key"]) : RemoteServer(replies: ["/key": "k7"])
  let signer = RequestSigner(server: server)
  let call = WatchedCall { try await signer.sign("GET /inbox") }
  await settle()
  return (server, signer, call)
}

@Test("no thread is held while the key is on its way", .everySchedule)
func staysResponsive() async {
  let (server, signer, _) = await startSigning()
  let question = WatchedCall { await signer.signedCount }
  await settle()
  let state = question.state
  #expect(state == .returned, "Another caller cannot get in. A blocked thread keeps its actor's turn going.")
  server.releaseAll()
}

@Test("the request is signed with the server's key", .everySchedule)
func signsWithTheKey() async {
  let (server, signer, call) = await startSigning()
  server.releaseAll()
  await settle()
  let (signed, signedCount) = (call.value, await signer.signedCount)
  #expect(signed == "GET /inbox signed with k7", "A request cannot be signed before the key has come.")
  #expect(signedCount == 1, "One request was signed.")
}

@Test("requests that wait together are all signed and counted", .everySchedule)
func signsOverlappingRequests() async {
  let (server, signer, _) = await startSigning()
  let second = WatchedCall { try await signer.sign("GET /sent") }
  await settle()
  server.releaseAll()
  await settle()
  let (signed, signedCount) = (second.value, await signer.signedCount)
  #expect(signed == "GET /sent signed with k7", "A request that starts while another is waiting needs the key too.")
  #expect(signedCount == 2, "Two requests were signed. The count can change while one of them waits for its key.")
}

@Test("a failed fetch is thrown", .everySchedule)
func throwsTheFailure() async {
  let (server, signer, call) = await startSigning(failing: true)
  server.releaseAll()
  await settle()
  let (state, signedCount) = (call.state, await signer.signedCount)
  #expect(state == .threwAnotherError, "With no key, there is nothing to sign with.")
  #expect(signedCount == 0, "A request that got no key was not signed, so it does not count.")
}

@Test("cancelling the caller cancels the fetch", .everySchedule)
func passesCancellationOn() async {
  let (server, _, call) = await startSigning()
  call.cancel()
  await settle()
  let inFlight = server.inFlight
  #expect(inFlight == [], "Cancellation cannot cross a semaphore, or reach an unstructured task.")
  server.releaseAll()
}
