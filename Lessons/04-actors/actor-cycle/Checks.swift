import Interleaving
import StandIns
import Testing

@Test("signing in finishes, with one request for each step", .everySchedule)
func signsIn() async throws {
  let network = Network(replies: ["/me": "ana", "/features/ana": "dark-mode"])
  let session = await Session(network: network)
  let profile = try await session.profile()
  #expect(profile == Profile(name: "ana", features: "dark-mode"), "The profile needs this user's features.")
  async let header = session.profile()
  async let menu = session.profile()
  let later = try await [header, menu]
  let requests = ["/me", "/features/ana"].map(network.requestCount(for:))
  #expect(later == [profile, profile], "Later callers get the same profile.")
  #expect(requests == [1, 1], "Each step must still be done once, and shared.")
}

@Test("callers who overlap share one sign-in", .everySchedule)
func sharesTheSignIn() async throws {
  let network = Network(replies: ["/me": "ben", "/features/ben": "widgets"])
  let session = await Session(network: network)
  async let header = session.profile()
  async let menu = session.profile()
  let features = try await [header, menu].map(\.features)
  let requests = ["/me", "/features/ben"].map(network.requestCount(for:))
  #expect(features == ["widgets", "widgets"], "Each caller needs the features of the user who signed in.")
  #expect(requests == [1, 1], "Each step must still be done once, and shared.")
}
