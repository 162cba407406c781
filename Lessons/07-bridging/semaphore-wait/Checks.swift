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

@Test("a failed fetch is thrown", .everySchedule)
func throwsTheFailure() async {
  let (server, _, call) = await startSigning(failing: true)
  server.releaseAll()
  await settle()
  let state = call.state
  #expect(state == .threwAnotherError, "With no key, there is nothing to sign with.")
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
