import Interleaving
import StandIns
import Testing

private func startSigning(failing: Bool = false) async -> (RemoteServer, RequestSigner, WatchedCall<String>) {
  let server = failing ? RemoteServer(replies: [:], failing: ["/key"]) : RemoteServer(replies: ["/key": "k7"])
  let signer = RequestSigner(server: server)
  let call = WatchedCall { try await signer.sign("GET /inbox") }
  await quiesce()
  return (server, signer, call)
}

@Test("no thread is held while the key is on its way", .slowMachine)
func staysResponsive() async {
  let (server, signer, _) = await startSigning()
  let question = WatchedCall { await signer.signedCount }
  await quiesce()
  let state = question.state
  #expect(state == .returned, "Another caller cannot get in. A blocked thread keeps its actor's turn going.")
  server.releaseAll()
}

@Test("the request is signed with the server's key", .slowMachine)
func signsWithTheKey() async {
  let (server, signer, call) = await startSigning()
  server.releaseAll()
  await quiesce()
  let (signed, signedCount) = (call.value, await signer.signedCount)
  #expect(signed == "GET /inbox signed with k7", "A request cannot be signed before the key has come.")
  #expect(signedCount == 1, "One request was signed.")
}

@Test("requests that wait together are all signed and counted", .slowMachine)
func signsOverlappingRequests() async {
  let (server, signer, _) = await startSigning()
  let second = WatchedCall { try await signer.sign("GET /sent") }
  await quiesce()
  server.releaseAll()
  await quiesce()
  let (signed, signedCount) = (second.value, await signer.signedCount)
  #expect(signed == "GET /sent signed with k7", "A request that starts while another is waiting needs the key too.")
  #expect(signedCount == 2, "Two requests were signed. The count can change while one of them waits for its key.")
}

@Test("a failed fetch is thrown", .slowMachine)
func throwsTheFailure() async {
  let (server, signer, call) = await startSigning(failing: true)
  server.releaseAll()
  await quiesce()
  let (state, signedCount) = (call.state, await signer.signedCount)
  #expect(state == .threwAnotherError, "With no key, there is nothing to sign with.")
  #expect(signedCount == 0, "A request that got no key was not signed, so it does not count.")
}

@Test("cancelling the caller cancels the fetch", .slowMachine)
func passesCancellationOn() async {
  let (server, _, call) = await startSigning()
  call.cancel()
  await quiesce()
  let inFlight = server.inFlight
  #expect(inFlight == [], "Cancellation cannot cross a semaphore, or reach an unstructured task.")
  server.releaseAll()
}

@Test("each request is signed or throws, whichever overlap, fail or are cancelled", .slowMachine)
func survivesAnyRequests() async {
  await Scenario.check(size: 4) { scenario in
    let (signer, signed) = (RequestSigner(server: RemoteServer(replies: ["/key": "k7"])), Shared(0))
    let thrown = Shared(0)
    scenario.call("sign a request") {
      var result: String?
      defer { thrown.accumulate { [result] in $0 += result == nil ? 1 : 0 } }
      result = try await signer.sign("GET /inbox")
      #expect(result == "GET /inbox signed with k7", "A request cannot be signed before the key has come.")
      signed.accumulate { $0 += 1 }
    }
    scenario.invariant {
      let (scene, signedCount) = (Simulation.scene, await signer.signedCount)
      #expect(thrown.value >= scene.failed.count, "A fetch failed, and nobody was told.")
      #expect(signedCount == signed.value, "The count is of the requests that were signed.")
      #expect(scene.inFlight.count <= scene.waitingCallers - scene.waitingCancelledCallers, "Nobody wants this key.")
    }
  }
}
