// Keeps the continuation in a property, where a second call overwrites it.

nonisolated struct Place: Equatable {
  let latitude: Double
  let longitude: Double
}

nonisolated protocol Geocoder {
  /// Returns at once. Later it calls `completion` exactly once, on its own thread, with a place or an error.
  func geocode(_ address: String, completion: @escaping @Sendable (Place?, (any Error)?) -> Void)
}

struct NoAnswer: Error {}

final class AddressBook {
  let geocoder: any Geocoder
  private var waiter: CheckedContinuation<Place, any Error>?

  init(geocoder: any Geocoder) {
    self.geocoder = geocoder
  }

  func locate(_ address: String) async throws -> Place {
    try await withCheckedThrowingContinuation { continuation in
      waiter = continuation
      geocoder.geocode(address) { place, error in
        Task { @MainActor in
          self.waiter.take()?.resume(with: place.map(Result.success) ?? .failure(error ?? NoAnswer()))
        }
      }
    }
  }
}
