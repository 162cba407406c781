// An async initializer returns a phrasebook that is ready, or no phrasebook at all.

import StandIns

actor Phrasebook {
  private var translations: [String: String] = [:]

  // Whoever creates it waits for the list and gets the error, so `translate` has no "not yet" to handle.
  init(network: Network) async throws {
    try await load(from: network)
  }

  /// The word in French, or the word itself if the list does not have it.
  func translate(_ word: String) -> String {
    translations[word] ?? word
  }

  private func load(from network: Network) async throws {
    for entry in try await network.get("/french").split(separator: ",") {
      let pair = entry.split(separator: "=").map(String.init)
      translations[pair[0]] = pair[1]
    }
  }
}
