import Interleaving
import StandIns
import Testing

private func saved(in container: StoreContainer) -> [String] {
  container.withFixture { $0.fetch(Podcast.self).map { "\($0.name): \($0.latestEpisode)" }.sorted() }
}

@MainActor private func makeLibrary(_ container: StoreContainer) -> PodcastLibrary {
  PodcastLibrary(container: container, network: Network(replies: ["/orbit": "Moons"]))
}

@Test("a subscription is saved once, off the main actor", .slowMachine)
@MainActor func savesElsewhere() async throws {
  let container = StoreContainer()
  let library = makeLibrary(container)
  try await library.subscribeTapped("orbit")
  try await library.subscribeTapped("orbit")
  let savedPodcasts = saved(in: container)
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(savedPodcasts == ["orbit: Moons"], "The show belongs in the store once, with its latest episode.")
  #expect(droppedFrames == 0, "A fetch keeps its caller busy, and this one ran on the main actor.")
}

@Test("the user's unsaved draft is left alone", .slowMachine)
@MainActor func leavesTheDraft() async throws {
  let container = StoreContainer()
  let draft = Podcast()
  draft.name = "draft"
  container.mainContext.insert(draft)
  try? await makeLibrary(container).subscribeTapped("gone")
  try await makeLibrary(container).subscribeTapped("orbit")
  let savedPodcasts = saved(in: container)
  #expect(savedPodcasts == ["orbit: Moons"], "A save writes every change in its context, whoever made it.")
  let isDraftKept = container.mainContext.model(Podcast.self, for: draft.id) != nil
  #expect(isDraftKept, "A rollback discards every change in its context too.")
}

@Test("a failed subscription leaves nothing behind", .slowMachine)
@MainActor func failureLeavesNothing() async throws {
  let container = StoreContainer()
  let library = makeLibrary(container)
  await #expect(throws: Network.Failure.self, "The caller must hear that the show was not found.") {
    try await library.subscribeTapped("gone")
  }
  try await library.subscribeTapped("orbit")
  let savedPodcasts = saved(in: container)
  #expect(savedPodcasts == ["orbit: Moons"], "The failed call left a model in a context, and the next call saved it.")
}

@Test("overlapping subscriptions do not affect each other", .slowMachine)
@MainActor func overlapsSafely() async throws {
  let container = StoreContainer()
  let library = makeLibrary(container)
  let failing = Task { try await library.subscribeTapped("gone") }
  let working = Task { try await library.subscribeTapped("orbit") }
  _ = await failing.result
  try await working.value
  let savedPodcasts = saved(in: container)
  #expect(savedPodcasts == ["orbit: Moons"], "Calls that share a context save, and roll back, each other's changes.")
}

@Test("a subscription is never in the store half made", .slowMachine)
@MainActor func savesWhole() async throws {
  let everSaved = Shared<Set<String>>([])
  let container = StoreContainer { event, container in
    guard case .saved = event else { return }
    let podcasts = saved(in: container)
    everSaved.accumulate { $0.formUnion(podcasts) }
  }
  try await makeLibrary(container).subscribeTapped("orbit")
  let versions = everSaved.value.sorted()
  #expect(versions == ["orbit: Moons"], "Every other context sees a save at once. Save only when the show is whole.")
}

@Test("a subscription whose save failed is not saved with the next", .slowMachine)
@MainActor func failedSaveLeavesNothing() async throws {
  let container = StoreContainer()
  let library = PodcastLibrary(container: container, network: Network(replies: ["/orbit": "Moons", "/tides": "Neap"]))
  container.limitCapacity(to: 0)
  try? await library.subscribeTapped("tides")
  container.limitCapacity(to: nil)
  try await library.subscribeTapped("orbit")
  let savedPodcasts = saved(in: container)
  #expect(savedPodcasts == ["orbit: Moons"], "A save that fails leaves its changes in the context, for the next save.")
}

@Test("each show is saved once, whichever taps overlap, fail or are cancelled", .slowMachine)
@MainActor func survivesAnyTaps() async {
  await Scenario.check(size: 3) { scenario in
    let container = StoreContainer()
    let library = PodcastLibrary(container: container, network: Network(replies: ["/orbit": "new", "/tides": "new"]))
    var underWay: [String] = []
    scenario.call("subscribe to", .keys("orbit", "tides")) { name in
      let isFirst = !underWay.contains(name)
      underWay.append(name)
      defer { underWay.remove(at: underWay.firstIndex(of: name)!) }
      try await library.subscribeTapped(name)
      let isSaved = saved(in: container).contains("\(name): new")
      #expect(isSaved || !isFirst || Task.isCancelled, "The call returned as a success, and the show is not saved.")
    }
    scenario.invariant {
      let (savedPodcasts, answered) = (saved(in: container), Simulation.scene.answered)
      let whole = ["orbit", "tides"].filter { answered.contains("request for /\($0)") }.map { "\($0): new" }
      #expect(savedPodcasts == whole.filter(savedPodcasts.contains), "A show is saved once, and only when it is whole.")
    }
  }
}

@Test("two taps that fail and try again still save the show once", .slowMachine)
@MainActor func retriesSaveOnce() async {
  let container = StoreContainer()
  let library = PodcastLibrary(
    container: container, network: Network(replies: ["/orbit": "Moons"], failures: ["/orbit": 1]))
  let taps = (1...2).map { _ in
    Task { do { try await library.subscribeTapped("orbit") } catch { try? await library.subscribeTapped("orbit") } }
  }
  for tap in taps { await tap.value }
  let savedPodcasts = saved(in: container)
  #expect(savedPodcasts == ["orbit: Moons"], "The end of an old attempt must not erase the record of a newer one.")
}
