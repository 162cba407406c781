// A delivery app turns addresses into coordinates with an older SDK, which reports through a completion handler.
// Somebody has tried to wrap it for async callers. In Swift 5 mode it built, and never found a single address.
// Goal: `locate` suspends until the SDK answers, and then returns its place or throws its error.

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
    // TODO: Wait for the SDK's answer, without blocking a thread.
    var found: Place?
    geocoder.geocode(address) { place, error in
      found = place
    }
    guard let found else { throw NoAnswer() }
    return found
  }
}
