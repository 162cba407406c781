import Interleaving
import StandIns
import Testing

private func saved(in container: StoreContainer) -> [String] {
  container.withFixture { $0.fetch(JournalEntry.self).map { "\($0.text) (\($0.weather))" } }
}

@Test("a new entry gets its weather", .slowMachine)
@MainActor func tagsNewEntries() async throws {
  let container = StoreContainer()
  try await Journal(container: container, network: Network(replies: ["/weather": "fog"])).add("Ran")
  await quiesce()
  let savedEntries = saved(in: container)
  #expect(savedEntries == ["Ran (fog)"], "An identifier that was read before the first save finds nothing elsewhere.")
}

@Test("the entry is kept when the lookup fails", .slowMachine)
@MainActor func keepsTheEntry() async throws {
  let container = StoreContainer()
  try await Journal(container: container, network: Network(replies: [:])).add("Ran")
  await quiesce()
  let savedEntries = saved(in: container)
  #expect(savedEntries == ["Ran ()"], "What the user wrote must be saved, with or without the weather.")
}

@Test("entries that are added together each get their weather", .slowMachine)
@MainActor func tagsTheRightEntry() async throws {
  let container = StoreContainer()
  let journal = Journal(container: container, network: Network(replies: ["/weather": "fog"]))
  let first = Task { try await journal.add("Ran") }
  let second = Task { try await journal.add("Ate") }
  try await first.value
  try await second.value
  await quiesce()
  let savedEntries = saved(in: container).sorted()
  #expect(
    savedEntries == ["Ate (fog)", "Ran (fog)"], "Each lookup must find its own entry, which may not be the newest.")
}

@Test("a failed save is reported", .slowMachine)
@MainActor func reportsAFailedSave() async {
  let container = StoreContainer()
  container.limitCapacity(to: 0)
  let journal = Journal(container: container, network: Network(replies: ["/weather": "fog"]))
  await #expect(throws: StoreError.diskFull, "The user must hear that the entry was not saved.") {
    try await journal.add("Ran")
  }
}

@Test("each entry is kept and tagged, whichever lookups overlap, fail or are cancelled", .slowMachine)
@MainActor func survivesAnyEntries() async {
  await Scenario.check(size: 3) { scenario in
    let container = StoreContainer()
    let journal = Journal(container: container, network: Network(replies: ["/weather": "fog"]))
    var added = 0
    scenario.call("add the entry \"Ran\"") {
      do { try await journal.add("Ran") } catch {
        return #expect(
          error is StoreError && Simulation.scene.failed.contains("save"), "Only a failed save may be thrown.")
      }
      added += 1
      #expect(saved(in: container).count >= added, "An entry is in the store when `add` returns.")
    }
    scenario.atRest {
      let (entries, scene) = (saved(in: container), Simulation.scene)
      guard !scene.failed.contains("save") else { return }
      let mishaps = scene.failed.count + scene.cancelledCalls
      #expect(entries.count == added, "Each entry is saved once, even if another has the same text.")
      #expect(mishaps > 0 || entries.allSatisfy { $0 == "Ran (fog)" }, "Each entry gets its own weather.")
      #expect(
        entries.count { $0 == "Ran (fog)" } >= scene.answered.count { $0 != "save" } - scene.cancelledCalls,
        "A lookup worked, and its weather was not saved.")
    }
  }
}

@Test("a later entry asks about the weather again", .slowMachine)
@MainActor func asksEachTime() async throws {
  let network = Network(replies: ["/weather": "fog"])
  let journal = Journal(container: StoreContainer(), network: network)
  for text in ["Ran", "Ate"] {
    try await journal.add(text)
    await quiesce()
  }
  let lookups = network.requestCount(for: "/weather")
  #expect(lookups == 2, "The weather changes, so each entry needs it as it is then.")
}

@Test("weather that cannot be saved is no failure", .slowMachine)
@MainActor func survivesALateFullDisk() async {
  let container = StoreContainer { event, container in
    if case .saved = event { container.limitCapacity(to: 0) }
  }
  let works =
    (try? await Journal(container: container, network: Network(replies: ["/weather": "fog"])).add("Ran")) != nil
  #expect(works, "The entry was saved, and then the disk filled up. The weather is a nicety.")
}

@Test("the weather goes on its own entry, and on no older one", .slowMachine)
@MainActor func tagsNoOtherEntry() async throws {
  let container = StoreContainer()
  let network = Network(replies: ["/weather": "fog"], failures: ["/weather": 1])
  let journal = Journal(container: container, network: network)
  for _ in 1...2 {
    try await journal.add("Ran")
    await quiesce()
  }
  let (savedEntries, lookups) = (saved(in: container), network.requestCount(for: "/weather"))
  #expect(
    savedEntries.last == "Ran (fog)" && (savedEntries.first == "Ran ()" || lookups > 2),
    "The first lookup failed, and the second was for the second entry.")
}
