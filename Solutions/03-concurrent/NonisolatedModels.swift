// The app profile puts a struct on the main actor too, along with its conformances.

import Foundation

// Plain data has no use for an actor. This frees the type, its members and its conformance together.
nonisolated struct Earthquake: Decodable {
  let place: String
  let magnitude: Double
  let aftershocks: [Date]
}

final class QuakeFeed {
  private(set) var latest: Earthquake?
  private let decoder: JSONDecoder

  /// The decoder has been set up to read the server's dates.
  init(decoder: JSONDecoder) {
    self.decoder = decoder
  }

  func update(with data: Data) async throws {
    latest = try await parse(data)
  }

  @concurrent private func parse(_ data: Data) async throws -> Earthquake {
    try decoder.decode(Earthquake.self, from: data)
  }
}
