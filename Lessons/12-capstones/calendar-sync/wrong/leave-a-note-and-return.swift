// A second sync finds one running, asks it to go round again, and returns at once. The app says "Up to date" while the
// store is still empty.

import StandIns

final class Appointment: StoredModel {
  @Stored var title: String = ""
}

actor CalendarSync {
  private let server: CalendarServer
  private let container: StoreContainer
  private let reminders: ReminderCenter
  /// How much of the server's history is in the store.
  private var cursor: Int = 0
  private var isSyncing = false
  private var needsAnother = false

  init(server: CalendarServer, container: StoreContainer, reminders: ReminderCenter) {
    self.server = server
    self.container = container
    self.reminders = reminders
  }

  /// When this returns, each event that the server had at the call is in the store once, and has one reminder.
  func sync() async throws {
    needsAnother = true
    guard !isSyncing else { return }
    isSyncing = true
    defer { isSyncing = false }
    while needsAnother {
      needsAnother = false
      try await syncOnce()
    }
  }

  private func syncOnce() async throws {
    let changes = try await server.changes(since: cursor)
    let context = StoreContext(container)
    let appointments = changes.titles.map { title in
      let appointment = Appointment()
      appointment.title = title
      context.insert(appointment)
      return appointment
    }
    try context.save()
    cursor = changes.cursor
    for appointment in appointments { reminders.schedule(for: appointment.id) }
  }
}

@MainActor final class CalendarApp {
  private let calendar: CalendarSync
  private let pushes: LiveFeed
  private let statusBar: Screen
  private var listener: Task<Void, Never>?

  init(calendar: CalendarSync, pushes: LiveFeed, statusBar: Screen) {
    self.calendar = calendar
    self.pushes = pushes
    self.statusBar = statusBar
  }

  /// Syncs now, and after each push. The system also calls this after an interruption, such as a phone call.
  func becameActive() {
    listener?.cancel()
    let events = pushes.events()
    listener = Task {
      await refresh()
      for await _ in events {
        await refresh()
      }
    }
  }

  /// Stops listening, and abandons any sync that the listener began.
  func enteredBackground() {
    listener?.cancel()
  }

  /// Pull to refresh calls this too.
  func refresh() async {
    do {
      try await calendar.sync()
      statusBar.display("Up to date")
    } catch is CancellationError {
    } catch {
      statusBar.display("Sync failed")
    }
  }
}
