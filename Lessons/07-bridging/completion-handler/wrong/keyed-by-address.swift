// Two lookups of one address overlap, and the second continuation replaces the first.

nonisolated struct Place: Equatable {
  let latitude: Double
  let longitude: Double
}

nonisolated protocol Geocoder {
  /// Returns at once. Later it calls `completion` exactly once, on its own thread, with a place or an error.
  func geocode(_ address: String, completion: @escaping @Sendable (Place?, (any Error)?) -> Void)
}

struct NoAnswer: Error {}

final class Lookups {
  var pending: [String: CheckedContinuation<Place, any Error>] = [:]
}

struct AddressBook {
  let geocoder: any Geocoder
  let lookups = Lookups()

  func locate(_ address: String) async throws -> Place {
    try await withCheckedThrowingContinuation { continuation in
      lookups.pending[address] = continuation
      geocoder.geocode(address) { [lookups] place, error in
        Task { @MainActor in
          guard let waiter = lookups.pending.removeValue(forKey: address) else { return }
          if let place { waiter.resume(returning: place) } else { waiter.resume(throwing: error ?? NoAnswer()) }
        }
      }
    }
  }
}
