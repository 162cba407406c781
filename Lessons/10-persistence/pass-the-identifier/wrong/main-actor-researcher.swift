// Moves the researcher to the model, and the slow fetch with it.

import StandIns

final class Trip: StoredModel {
  @Stored var city: String = ""
  @Stored var notes: String = ""
}

final class Sight: StoredModel {
  @Stored var city: String = ""
  @Stored var name: String = ""
}

@MainActor final class Researcher {
  private let container: StoreContainer

  init(container: StoreContainer) {
    self.container = container
  }

  func research(_ id: StoredID) throws {
    let context = StoreContext(container)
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
    try researcher.research(trip.id)
  }
}
