// Waits for the callback, but replaces every error with one of its own.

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
    let found = await withCheckedContinuation { continuation in
      geocoder.geocode(address) { place, _ in continuation.resume(returning: place) }
    }
    guard let found else { throw NoAnswer() }
    return found
  }
}
