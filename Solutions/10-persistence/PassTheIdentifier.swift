// A model stays with its context. Its identifier is a Sendable value that any context can turn into a model of its own.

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

  func research(_ id: StoredID) throws {
    let context = StoreContext(container)
    // This is a second object for the same row. The user may have deleted that row since the tap.
    guard let trip = context.model(Trip.self, for: id) else { return }
    let sights = context.fetch(Sight.self).filter { $0.city == trip.city }
    trip.notes = sights.map(\.name).joined(separator: ", ")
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
