// Makes the write safe by moving it to the main actor. The function still does not wait for it.

nonisolated struct Place: Equatable {
  let latitude: Double
  let longitude: Double
}

nonisolated protocol Geocoder {
  /// Returns at once. Later it calls `completion` exactly once, on its own thread, with a place or an error.
  func geocode(_ address: String, completion: @escaping @Sendable (Place?, (any Error)?) -> Void)
}

struct NoAnswer: Error {}

struct AddressBook {
  let geocoder: any Geocoder

  func locate(_ address: String) async throws -> Place {
    @MainActor final class Answer { var place: Place? }
    let answer = Answer()
    geocoder.geocode(address) { place, error in
      Task { @MainActor in answer.place = place }
    }
    guard let found = answer.place else { throw NoAnswer() }
    return found
  }
}
