// A calendar syncs when the app becomes active, when a push arrives, and when the user pulls to refresh.
// Support has tickets for doubled events, missing events, reminders that open nothing, a sync that goes on
// in the background, and "Sync failed" when nothing has failed.
// Goal: make each check pass. Each one is about a different promise.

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
    // TODO: Keep that promise when calls overlap, and when a save fails.
    let changes = try await server.changes(since: cursor)
    cursor = changes.cursor
    let context = StoreContext(container)
    let appointments = changes.titles.map { title in
      let appointment = Appointment()
      appointment.title = title
      context.insert(appointment)
      return appointment
    }
    for appointment in appointments { reminders.schedule(for: appointment.id) }
    try context.save()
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
    // TODO: Have one listener, which misses no push, and whose work ends with it.
    listener = Task {
      await refresh()
      for await _ in pushes.events() {
        Task { await refresh() }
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
    } catch {
      // TODO: Report only real failures.
      statusBar.display("Sync failed")
    }
  }
}
