// The server's list is empty, so each later lookup downloads it again.

import StandIns

actor Phrasebook {
  private var translations: [String: String] = [:]

  private let network: Network
  private var loading: Task<Void, any Error>?

  init(network: Network) { self.network = network }

  func translate(_ word: String) async throws -> String {
    if translations.isEmpty {
      let task =
        loading
        ?? Task {
          defer { loading = nil }
          try await load(from: network)
        }
      loading = task
      try await task.value
    }
    return translations[word] ?? word
  }

  private func load(from network: Network) async throws {
    for entry in try await network.get("/french").split(separator: ",") {
      let pair = entry.split(separator: "=").map(String.init)
      translations[pair[0]] = pair[1]
    }
  }
}
