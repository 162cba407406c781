// Returns at once when the day is being synced, as if that sync had already worked.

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
  private var started: Set<String> = []
  private let log: SyncLog

  init(network: Network, store: any EntryStore, log: SyncLog) {
    self.network = network
    self.store = store
    self.log = log
  }

  func sync(_ day: String) async throws {
    if await log.syncedDays.contains(day) { return }
    guard started.insert(day).inserted else { return }
    defer { started.remove(day) }
    let entry = try await network.get("/entries/\(day)")
    try await store.save(entry, for: day)
    await log.markSynced(day)
  }
}
