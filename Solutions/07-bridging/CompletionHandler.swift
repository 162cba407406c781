// A continuation suspends the task, and the callback resumes it with the result.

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
    try await withCheckedThrowingContinuation { continuation in
      geocoder.geocode(address) { place, error in
        // One branch or the other runs, so the task is resumed exactly once.
        if let place {
          continuation.resume(returning: place)
        } else {
          continuation.resume(throwing: error ?? NoAnswer())
        }
      }
    }
  }
}
