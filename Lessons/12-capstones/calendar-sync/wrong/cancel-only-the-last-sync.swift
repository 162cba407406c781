// Two pushes come during a slow request, and the app goes to the background. Only the second sync's handle is left, so
// the first goes on and saves.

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

  init(server: CalendarServer, container: StoreContainer, reminders: ReminderCenter) {
    self.server = server
    self.container = container
    self.reminders = reminders
  }

  /// When this returns, each event that the server had at the call is in the store once, and has one reminder.
  func sync() async throws {
    var start: Int
    var changes: CalendarServer.Changes
    repeat {
      start = cursor
      changes = try await server.changes(since: start)
    } while start != cursor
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
  private var syncing: Task<Void, Never>?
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
        syncing = Task { await refresh() }
      }
    }
  }

  /// Stops listening, and abandons any sync that the listener began.
  func enteredBackground() {
    listener?.cancel()
    syncing?.cancel()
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
