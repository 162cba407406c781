// Gives the download a head start, which is enough only on a fast network.

import StandIns

actor Phrasebook {
  private var translations: [String: String] = [:]

  init(network: Network) {
    Task {
      try await load(from: network)
    }
  }

  /// The word in French, or the word itself if the list does not have it.
  func translate(_ word: String) async throws -> String {
    try await Task.sleep(for: .milliseconds(500))
    return translations[word] ?? word
  }

  private func load(from network: Network) async throws {
    for entry in try await network.get("/french").split(separator: ",") {
      let pair = entry.split(separator: "=").map(String.init)
      translations[pair[0]] = pair[1]
    }
  }
}
