// Nothing is recorded or announced until it is saved, and everything that the listener starts is part of its task.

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
    // If another sync moved the cursor meanwhile, this reply overlaps with that one's. It may also hold something
    // newer, so giving up would lose events: ask again. From here to the end of the method is one turn.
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
    // Only now is the cursor true, and only now are the identifiers permanent.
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
    // Replacing a handle does not end its task.
    listener?.cancel()
    // Subscribing comes first, so that a push during the first sync waits in the stream.
    let events = pushes.events()
    listener = Task {
      await refresh()
      for await _ in events {
        // This is part of the listener, so it is cancelled with it.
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
    } catch {
      // Ask the task and not the error, since a real client may report cancellation with an error of its own.
      guard !Task.isCancelled else { return }
      statusBar.display("Sync failed")
    }
  }
}
