// Sync Monday. Another JournalSync on the same log syncs Tuesday. Sync Tuesday here: the copy is stale, so it is
// fetched.

import StandIns

protocol EntryStore: Actor {
  /// Saving a day again replaces its entry.
  func save(_ entry: String, for day: String) async throws
}

/// The settings screen reads this log, and the app can be closed at any moment.
actor SyncLog {
  private(set) var syncedDays: Set<String> = []

  func markSynced(_ day: String) {
    syncedDays.insert(day)
  }
}

actor JournalSync {
  private let network: Network
  private let store: any EntryStore
  private let log: SyncLog

  init(network: Network, store: any EntryStore, log: SyncLog) {
    self.network = network
    self.store = store
    self.log = log
  }

  /// A local copy, so that the test needs no hop to the log.
  private var known: Set<String>?

  func sync(_ day: String) async throws {
    if known == nil {
      let days = await log.syncedDays
      known = days.union(known ?? [])
    }
    if known?.contains(day) == true { return }
    let entry = try await network.get("/entries/\(day)")
    try await store.save(entry, for: day)
    await log.markSynced(day)
    known?.insert(day)
  }
}
