// Promises that the model is safe to share, which it is not.

import StandIns

final class Trip: StoredModel, @unchecked Sendable {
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

  func research(_ trip: Trip) throws {
    let context = StoreContext(container)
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
    try await researcher.research(trip)
  }
}
