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

@Test("a day whose save failed is synced next time", .slowMachine)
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

@Test("the log claims nothing while the save is running", .slowMachine)
func claimsNothingEarly() async throws {
  let (disk, log) = (Gate(), SyncLog())
  let journal = JournalSync(network: journalServer(), store: TestStore(heldBy: disk), log: log)
  async let synced: Void = journal.sync("monday")
  await quiesce()
  let syncedDays = await log.syncedDays
  disk.open()
  try await synced
  #expect(syncedDays == [], "The save was still running. Had the app been closed then, the entry would be lost.")
}

@Test("a day that is synced is not fetched again", .slowMachine)
func skipsASyncedDay() async throws {
  let network = journalServer()
  let journal = JournalSync(network: network, store: TestStore(), log: SyncLog())
  try await journal.sync("monday")
  try await journal.sync("monday")
  let fetches = network.requestCount(for: "/entries/monday")
  #expect(fetches == 1, "A day that was saved must be logged by the time sync returns.")
}

@Test("a sync that overlaps another does not return before its entry is saved", .slowMachine)
func reportsNoSuccessEarly() async throws {
  let disk = Gate()
  let journal = JournalSync(network: journalServer(), store: TestStore(heldBy: disk), log: SyncLog())
  async let first: Void = journal.sync("monday")
  await quiesce()
  let second = WatchedCall { try await journal.sync("monday") }
  await quiesce()
  let returnedEarly = second.value != nil
  disk.open()
  try await first
  await quiesce()
  #expect(!returnedEarly, "Returning tells the caller that the day is saved, and the only save could still fail.")
}

private actor HeldStore: EntryStore {
  private(set) var entries: [String: String] = [:]

  func save(_ entry: String, for day: String) async throws {
    try await Simulation.request("save of \(day)", failure: TestStore.DiskFull())
    entries[day] = entry
  }
}

private func syncDays(_ days: Samples<String>, calls: Int, size: Int) async {
  await Scenario.check(calls: calls, size: size) { scenario in
    let (store, log, entries) = (HeldStore(), SyncLog(), ["/entries/Monday": "Rained.", "/entries/Tuesday": ""])
    let journal = JournalSync(network: Network(replies: entries), store: store, log: log)
    scenario.call("sync", days) { day in
      try await journal.sync(day)
      let (saved, isLogged) = await (store.entries[day], log.syncedDays.contains(day))
      #expect(saved == entries["/entries/\(day)"] && isLogged, "A sync that returns has saved its day, and logged it.")
    }
    scenario.invariant {
      let unsaved = await log.syncedDays.subtracting(store.entries.keys)
      #expect(unsaved == [], "The log has a day whose entry is not in the store.")
    }
  }
}

@Test("the log is truthful, whichever steps fail or are cancelled", .slowMachine)
func survivesAnyFailures() async { await syncDays(.keys("Monday", "Tuesday"), calls: 2, size: 3) }

@Test("the log is truthful when three syncs of a day overlap", .slowMachine)
func survivesThreeSyncs() async { await syncDays(.keys("Monday"), calls: 3, size: 3) }

@Test("a day that another part of the app has logged is not fetched", .slowMachine)
func trustsTheLog() async throws {
  let (network, log) = (journalServer(), SyncLog())
  let journal = JournalSync(network: network, store: TestStore(), log: log)
  try? await journal.sync("sunday")
  await log.markSynced("monday")
  try await journal.sync("monday")
  let fetches = network.requestCount(for: "/entries/monday")
  #expect(fetches == 0, "The log says which days are synced, whoever synced them.")
}
