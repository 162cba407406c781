// A save fails. The retry finds the unsaved notes in the kept context, and returns without saving.

import StandIns

final class Trip: StoredModel {
  @Stored var city: String = ""
  @Stored var notes: String = ""
}

final class Sight: StoredModel {
  @Stored var city: String = ""
  @Stored var name: String = ""
}

actor Researcher {
  private let container: StoreContainer

  init(container: StoreContainer) {
    self.container = container
  }

  private lazy var context = StoreContext(container)

  func research(_ id: StoredID) throws {
    guard let trip = context.model(Trip.self, for: id) else { return }
    let notes = context.fetch(Sight.self).filter { $0.city == trip.city }.map(\.name).joined(separator: ", ")
    guard notes != trip.notes else { return }
    trip.notes = notes
    try context.save()
  }
}

@MainActor final class TripPlanner {
  private let researcher: Researcher

  init(container: StoreContainer) {
    researcher = Researcher(container: container)
  }

  /// `trip` is a saved model from the main context.
  func researchTapped(_ trip: Trip) async throws {
    try await researcher.research(trip.id)
  }
}
