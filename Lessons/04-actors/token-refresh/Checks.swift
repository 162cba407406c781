import Interleaving
import StandIns
import Testing

@Test("callers who overlap spend the refresh token once", .everySchedule)
func spendsTheTokenOnce() async {
  let session = AuthSession(server: TokenServer())
  async let feed = try? session.validToken()
  async let inbox = try? session.validToken()
  let tokens = await [feed, inbox].map { $0 ?? "error" }
  #expect(tokens == ["access-1", "access-1"], "Both callers need the token from one and the same refresh.")
}

@Test("a refresh that failed can be tried again", .everySchedule)
func recoversFromAFailure() async {
  let session = AuthSession(server: TokenServer(outages: 1))
  let whileOffline = (try? await session.validToken()) ?? "error"
  #expect(whileOffline == "error", "The caller must hear that the refresh failed.")
  let backOnline = (try? await session.validToken()) ?? "error"
  #expect(backOnline == "access-1", "The network is back. A new call needs a new attempt, not the old error.")
}

/// Asks for a token, and at once asks again if that fails. Returns whether the server saw a token for the second time.
private func isSignedOutByRetrying(_ session: isolated AuthSession) async -> Bool {
  if (try? await session.validToken()) != nil { return false }
  do {
    _ = try await session.validToken()
    return false
  } catch {
    return error as? TokenServer.Failure == .tokenAlreadyUsed
  }
}

@Test("callers who try again together still spend the token once", .everySchedule)
func retriesShareToo() async {
  let session = AuthSession(server: TokenServer(outages: 1))
  async let feed = isSignedOutByRetrying(session)
  async let inbox = isSignedOutByRetrying(session)
  let isSignedOut = await [feed, inbox].contains(true)
  #expect(!isSignedOut, "Two refreshes were under way at once. The end of an old attempt must not erase a newer one.")
}

@Test("a token is kept until it expires, and no longer", .everySchedule)
func refreshesAfterExpiry() async throws {
  let session = AuthSession(server: TokenServer())
  let first = try await session.validToken()
  let beforeExpiry = try await session.validToken()
  #expect(beforeExpiry == first, "A token that is still good needs no refresh.")
  await session.reject(first)
  let afterExpiry = try await session.validToken()
  #expect(afterExpiry == "access-2", "A finished refresh can only give the token that has just expired.")
}
