// Takes the mark back if the save fails. Until then, the log says something that is not true.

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

  func unmark(_ day: String) {
    syncedDays.remove(day)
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
    async let saved: Void = store.save(entry, for: day)
    await log.markSynced(day)
    do {
      try await saved
    } catch {
      await log.unmark(day)
      throw error
    }
  }
}
