import Interleaving
import StandIns
import Testing

@Test("signing in finishes, with one request for each step", .slowMachine)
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

@Test("callers who overlap share one sign-in", .slowMachine)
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

@Test("every caller gets the profile or the failure, and a failure can be tried again", .slowMachine)
func survivesAnyCallers() async {
  await Scenario.check(size: 4) { scenario in
    let session = await Session(network: Network(replies: ["/me": "ana", "/features/ana": "dark-mode"]))
    scenario.call("ask for the profile") {
      let profile = try await session.profile()
      #expect(
        profile == Profile(name: "ana", features: "dark-mode"), "Each caller needs this user's name and features.")
    }
    scenario.invariant {
      let scene = Simulation.scene
      let allowed = 2 + 2 * (scene.failed.count + scene.cancelledCalls)
      #expect(scene.inFlight.count <= 1 && scene.requests.count <= allowed, "Each step is done once, and shared.")
    }
  }
}
