import Interleaving
import StandIns
import Testing

private func saved(in container: StoreContainer) -> [String] {
  container.withFixture { $0.fetch(JournalEntry.self).map { "\($0.text) (\($0.weather))" } }
}

@Test("a new entry gets its weather", .everySchedule)
@MainActor func tagsNewEntries() async throws {
  let container = StoreContainer()
  try await Journal(container: container, network: Network(replies: ["/weather": "fog"])).add("Ran")
  let savedEntries = saved(in: container)
  #expect(savedEntries == ["Ran (fog)"], "An identifier that was read before the first save finds nothing elsewhere.")
}

@Test("the entry is kept when the lookup fails", .everySchedule)
@MainActor func keepsTheEntry() async throws {
  let container = StoreContainer()
  try await Journal(container: container, network: Network(replies: [:])).add("Ran")
  let savedEntries = saved(in: container)
  #expect(savedEntries == ["Ran ()"], "What the user wrote must be saved, with or without the weather.")
}

@Test("entries that are added together each get their weather", .everySchedule)
@MainActor func tagsTheRightEntry() async throws {
  let container = StoreContainer()
  let journal = Journal(container: container, network: Network(replies: ["/weather": "fog"]))
  let first = Task { try await journal.add("Ran") }
  let second = Task { try await journal.add("Ate") }
  try await first.value
  try await second.value
  let savedEntries = saved(in: container).sorted()
  #expect(
    savedEntries == ["Ate (fog)", "Ran (fog)"], "Each lookup must find its own entry, which may not be the newest.")
}

@Test("a failed save is reported", .everySchedule)
@MainActor func reportsAFailedSave() async {
  let container = StoreContainer()
  container.limitCapacity(to: 0)
  let journal = Journal(container: container, network: Network(replies: ["/weather": "fog"]))
  await #expect(throws: StoreError.diskFull, "The user must hear that the entry was not saved.") {
    try await journal.add("Ran")
  }
}
