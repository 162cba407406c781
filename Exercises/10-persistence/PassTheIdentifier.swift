// A travel app searches its offline guide for sights, and writes them into a trip's notes.
// The search is slow, so it has moved to an actor, and now the file does not compile.
// Goal: save the notes on the trip that was tapped, with the search still off the main actor.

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
    // TODO: Tell the researcher which trip to work on, without sharing the main context's model.
    try await researcher.research(trip)
  }
}
