// Never records success, so every sync does all the work again.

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
    try await store.save(entry, for: day)
  }
}
