// Loads at the first lookup. Lookups that overlap all find the list empty, and all load it.

import StandIns

actor Phrasebook {
  private var translations: [String: String] = [:]

  private let network: Network

  init(network: Network) {
    self.network = network
  }

  /// The word in French, or the word itself if the list does not have it.
  func translate(_ word: String) async throws -> String {
    if translations.isEmpty { try await load(from: network) }
    return translations[word] ?? word
  }

  private func load(from network: Network) async throws {
    for entry in try await network.get("/french").split(separator: ",") {
      let pair = entry.split(separator: "=").map(String.init)
      translations[pair[0]] = pair[1]
    }
  }
}
