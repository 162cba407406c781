import Interleaving
import StandIns
import Testing

@Test("callers who overlap spend the refresh token once", .slowMachine)
func spendsTheTokenOnce() async {
  let session = AuthSession(server: TokenServer())
  async let feed = try? session.validToken()
  async let inbox = try? session.validToken()
  let tokens = await [feed, inbox].map { $0 ?? "error" }
  #expect(tokens == ["access-1", "access-1"], "Both callers need the token from one and the same refresh.")
}

@Test("a refresh that failed can be tried again", .slowMachine)
func recoversFromAFailure() async {
  let session = AuthSession(server: TokenServer(outages: 1))
  let whileOffline = (try? await session.validToken()) ?? "error"
  #expect(whileOffline == "error", "The caller must hear that the refresh failed.")
  let backOnline = (try? await session.validToken()) ?? "error"
  #expect(backOnline == "access-1", "The network is back. A new call needs a new attempt, not the old error.")
}

/// Asks for a token, and at once asks again if that fails. Returns whether the server saw a token for the second time.
private func isSignedOutByRetrying(_ session: AuthSession, on _: isolated (any Actor)?) async -> Bool {
  if (try? await session.validToken()) != nil { return false }
  do {
    _ = try await session.validToken()
    return false
  } catch {
    return error as? TokenServer.Failure == .tokenAlreadyUsed
  }
}

@Test("callers who try again together still spend the token once", .slowMachine)
func retriesShareToo() async {
  let session = AuthSession(server: TokenServer(outages: 1))
  async let feed = isSignedOutByRetrying(session, on: session as Any as? any Actor)
  async let inbox = isSignedOutByRetrying(session, on: session as Any as? any Actor)
  let isSignedOut = await [feed, inbox].contains(true)
  #expect(!isSignedOut, "Two refreshes were under way at once. The end of an old attempt must not erase a newer one.")
}

@Test("a token is kept until it expires, and no longer", .slowMachine)
func refreshesAfterExpiry() async throws {
  let session = AuthSession(server: TokenServer())
  let first = try await session.validToken()
  let beforeExpiry = try await session.validToken()
  #expect(beforeExpiry == first, "A token that is still good needs no refresh.")
  await session.reject(first)
  await session.reject("a token of long ago")
  let afterExpiry = try await session.validToken()
  #expect(afterExpiry == "access-2", "A finished refresh can only give the token that has just expired.")
}

/// `tokenAlreadyUsed` signs the user out, so no other failure excuses it.
private func token(from session: AuthSession) async throws -> String {
  do { return try await session.validToken() } catch TokenServer.Failure.tokenAlreadyUsed {
    Issue.record("A refresh token was sent twice, or the reply that replaced it was thrown away.")
    return ""
  }
}

@Test("callers share each refresh, whichever fail, are cancelled or ask again", .slowMachine)
func survivesAnyCallers() async {
  await Scenario.check { scenario in
    let session = AuthSession(server: TokenServer())
    scenario.call("ask for a token") {
      let token = try await token(from: session)
      #expect(token == "access-1", "Every caller gets the token from the one refresh that worked.")
    }
    scenario.invariant { #expect(Simulation.scene.inFlight.count <= 1, "Two refreshes are under way at once.") }
  }
}

@Test("a token that has been rejected is never handed out again", .slowMachine)
func survivesAnyRejections() async {
  await Scenario.check(calls: 2, cancellations: 0, overlaps: false, size: 4) { scenario in
    let (session, rejected) = (AuthSession(server: TokenServer()), Shared<Set<String>>([]))
    scenario.call("ask for a token, only to reject it and ask again") {
      let old = try await token(from: session)
      rejected.accumulate { $0.insert(old) }
      await session.reject(old)
      let new = try await token(from: session)
      #expect(new != old, "This token has expired. A refresh that is over cannot give a new one.")
    }
    scenario.event("an old request rejects a token of long ago", atMost: 1) { await session.reject("access-0") }
    scenario.invariant {
      let refreshes = Simulation.scene.answered.count + Simulation.scene.inFlight.count
      #expect(refreshes <= rejected.value.count + 1, "Only the rejection of the current token calls for a refresh.")
    }
  }
}

@Test("a caller who wakes late uses the token that another has got since", .slowMachine)
func sparesALateWaiter() async {
  let session = AuthSession(server: TokenServer(outages: 1))
  let tokens = await askInTurn(session, on: session as Any as? any Actor)
  #expect(tokens.allSatisfy { $0 == "access-1" }, "A refresh failed and the next worked. A third is one too many.")
}

private func askInTurn(_ session: AuthSession, on actor: isolated (any Actor)?) async -> [String] {
  let calls = (1...3).map { _ in
    Task {
      _ = actor
      return try? await session.validToken()
    }
  }
  var tokens: [String?] = []
  for call in calls { tokens.append(await call.value) }
  return tokens.compactMap { $0 }
}
