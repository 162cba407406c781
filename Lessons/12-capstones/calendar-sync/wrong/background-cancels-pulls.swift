// The app is active, the user pulls, and the app goes to the background.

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
    let start = cursor
    let changes = try await server.changes(since: start)
    guard changes.cursor > cursor else { return }
    let titles = changes.titles.dropFirst(cursor - start)
    let context = StoreContext(container)
    let appointments = titles.map { title in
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
      for await _ in events { await refresh() }
    }
  }

  /// Stops listening, and abandons any sync that the listener began.
  func enteredBackground() {
    guard let listener = listener.take() else { return }
    listener.cancel()
    for sync in syncs { sync.cancel() }
  }

  private var syncs: Set<Task<Void, any Error>> = []

  func refresh() async {
    guard !Task.isCancelled else { return }
    let sync = Task { try await calendar.sync() }
    syncs.insert(sync)
    defer { syncs.remove(sync) }
    do {
      try await sync.value
      statusBar.display("Up to date")
    } catch is CancellationError {
    } catch {
      statusBar.display("Sync failed")
    }
  }
}
