import Interleaving
import StandIns
import Testing

private actor TestStore: EntryStore {
  struct DiskFull: Error {}

  private(set) var entries: [String: String] = [:]
  private var failures: Int
  private let gate: Gate?

  init(failures: Int = 0, heldBy gate: Gate? = nil) {
    self.failures = failures
    self.gate = gate
  }

  func save(_ entry: String, for day: String) async throws {
    await gate?.wait()
    failures -= 1
    if failures >= 0 { throw DiskFull() }
    entries[day] = entry
  }
}

private func journalServer() -> Network { Network(replies: ["/entries/monday": "Rained."]) }

@Test("a day whose save failed is synced next time", .everySchedule)
func retriesAFailedSave() async throws {
  let (store, log) = (TestStore(failures: 1), SyncLog())
  let journal = JournalSync(network: journalServer(), store: store, log: log)
  let threw = (try? await journal.sync("monday")) == nil
  let syncedDays = await log.syncedDays
  #expect(syncedDays == [], "The save failed, so the day must not be logged as synced.")
  #expect(threw, "The caller must hear that the save failed.")
  try await journal.sync("monday")
  let saved = await store.entries
  #expect(saved == ["monday": "Rained."], "There is room now, so the second sync must save the entry.")
}

@Test("the log claims nothing while the save is running", .everySchedule)
func claimsNothingEarly() async throws {
  let (disk, log) = (Gate(), SyncLog())
  let journal = JournalSync(network: journalServer(), store: TestStore(heldBy: disk), log: log)
  async let synced: Void = journal.sync("monday")
  await settle()
  let syncedDays = await log.syncedDays
  disk.open()
  try await synced
  #expect(syncedDays == [], "The save was still running. Had the app been closed then, the entry would be lost.")
}

@Test("a day that is synced is not fetched again", .everySchedule)
func skipsASyncedDay() async throws {
  let network = journalServer()
  let journal = JournalSync(network: network, store: TestStore(), log: SyncLog())
  try await journal.sync("monday")
  try await journal.sync("monday")
  let fetches = network.requestCount(for: "/entries/monday")
  #expect(fetches == 1, "A day that was saved must be logged by the time sync returns.")
}

@Test("a sync that overlaps another does not return before its entry is saved", .everySchedule)
func reportsNoSuccessEarly() async throws {
  let disk = Gate()
  let journal = JournalSync(network: journalServer(), store: TestStore(heldBy: disk), log: SyncLog())
  async let first: Void = journal.sync("monday")
  await settle()
  let second = WatchedCall { try await journal.sync("monday") }
  await settle()
  let returnedEarly = second.value != nil
  disk.open()
  try await first
  await settle()
  #expect(!returnedEarly, "Returning tells the caller that the day is saved, and the only save could still fail.")
}
