import Interleaving
import StandIns
import Testing

/// Two trips to one city, of which the second is returned as the main context sees it.
@MainActor private func plannedTrip(in container: StoreContainer) throws -> Trip {
  let ids = container.withFixture { context in
    for (city, name) in [("Porto", "Ribeira"), ("Oslo", "Opera"), ("Porto", "Serralves")] {
      let sight = Sight()
      (sight.city, sight.name) = (city, name)
      context.insert(sight)
    }
    return [Trip(), Trip()].map { trip in
      trip.city = "Porto"
      context.insert(trip)
      return trip
    }
  }.map(\.id)
  return try #require(container.mainContext.model(Trip.self, for: ids[1]))
}

@Test("the notes are saved on the trip that was tapped", .slowMachine)
@MainActor func savesTheNotes() async throws {
  let container = StoreContainer()
  try await TripPlanner(container: container).researchTapped(plannedTrip(in: container))
  let savedNotes = container.withFixture { $0.fetch(Trip.self).map(\.notes) }
  try #require(savedNotes.count == 2, "There were two trips. A model that is built from copied values is a new row.")
  #expect(savedNotes[0] == "", "There are two trips to Porto, and the other one was tapped. A city names no one row.")
  #expect(savedNotes[1] == "Ribeira, Serralves", "A change is stored when the context that owns the model saves.")
}

@Test("the search stays off the main actor", .slowMachine)
@MainActor func searchesElsewhere() async throws {
  let container = StoreContainer()
  try await TripPlanner(container: container).researchTapped(plannedTrip(in: container))
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "A fetch keeps its caller busy, and this one ran on the main actor.")
}

@Test("a trip that was deleted meanwhile stays deleted", .slowMachine)
@MainActor func toleratesDeletion() async throws {
  let container = StoreContainer()
  let trip = try plannedTrip(in: container)
  container.withFixture { context in context.fetch(Trip.self).forEach(context.delete) }
  try? await TripPlanner(container: container).researchTapped(trip)
  let savedTrips = container.withFixture { $0.fetch(Trip.self).count }
  #expect(savedTrips == 0, "An identifier can outlive its row. There is then nothing to research.")
}

@Test("each tap saves its own trip's notes as they are now, or throws", .slowMachine)
@MainActor func survivesAnyTaps() async throws {
  try await Scenario.check(calls: 2, cancellations: 0, size: 4) { scenario in
    let container = StoreContainer()
    let ids = [try plannedTrip(in: container).id, container.withFixture { $0.fetch(Trip.self)[0].id }]
    let planner = TripPlanner(container: container)
    var hasSights = true
    scenario.call("research trip", .keys(1, 2)) { number in
      let hadSights = hasSights
      try await planner.researchTapped(container.mainContext.model(Trip.self, for: ids[number - 1])!)
      let notes = container.withFixture { $0.model(Trip.self, for: ids[number - 1])?.notes }
      let isRight = (hadSights && notes == "Ribeira, Serralves") || (!hasSights && notes == "")
      #expect(isRight, "A tap that returns has saved what the guide has now, and the notes are \"\(notes ?? "")\".")
    }
    scenario.event("the guide loses its sights", atMost: 1) {
      hasSights = false
      container.withFixture { context in context.fetch(Sight.self).forEach(context.delete) }
    }
  }
}
