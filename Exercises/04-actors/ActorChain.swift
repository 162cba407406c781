// A journal app syncs in three steps: fetch a day's entry, save it, and log the day as synced.
// A user whose phone was full saw "Synced", freed some space, and never got that day's entry.
// Goal: a day counts as synced only once its entry has been saved.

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

  func sync(_ day: String) async throws {
    if await log.syncedDays.contains(day) { return }
    let entry = try await network.get("/entries/\(day)")
    // TODO: Keep the log truthful at every suspension point, and when a step throws.
    async let saved: Void = store.save(entry, for: day)
    await log.markSynced(day)
    try await saved
  }
}
