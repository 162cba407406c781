// Carries both values across, and interprets them in async code.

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
    let (place, error) = await withCheckedContinuation { continuation in
      geocoder.geocode(address) { place, error in
        continuation.resume(returning: (place, error))
      }
    }
    guard let place else { throw error ?? NoAnswer() }
    return place
  }
}
