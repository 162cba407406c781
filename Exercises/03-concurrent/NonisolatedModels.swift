// An earthquake monitor decodes a long JSON report, in a @concurrent method so that the map keeps moving.
// The model is a plain struct, yet the compiler says that it cannot be decoded there.
// Goal: decode the report away from the main actor.

import Foundation

// TODO: Let this be decoded anywhere.
struct Earthquake: Decodable {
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
