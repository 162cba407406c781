// Only values cross: the city goes out, the notes come back, and the main context saves them.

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

  func notes(for city: String) -> String {
    let context = StoreContext(container)
    return context.fetch(Sight.self).filter { $0.city == city }.map(\.name).joined(separator: ", ")
  }
}

@MainActor final class TripPlanner {
  private let researcher: Researcher
  private let context: StoreContext

  init(container: StoreContainer) {
    researcher = Researcher(container: container)
    context = container.mainContext
  }

  /// `trip` is a saved model from the main context.
  func researchTapped(_ trip: Trip) async throws {
    trip.notes = await researcher.notes(for: trip.city)
    try context.save()
  }
}
