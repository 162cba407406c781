// Forgets the task when it has ended, so only the first lookup hears that it failed.

import StandIns

actor Phrasebook {
  private var translations: [String: String] = [:]

  private var loading: Task<Void, any Error>?
  private var hasStarted = false
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  /// The word in French, or the word itself if the list does not have it.
  func translate(_ word: String) async throws -> String {
    if !hasStarted {
      hasStarted = true
      loading = Task { try await load(from: network) }
    }
    defer { loading = nil }
    try await loading?.value
    return translations[word] ?? word
  }

  private func load(from network: Network) async throws {
    for entry in try await network.get("/french").split(separator: ",") {
      let pair = entry.split(separator: "=").map(String.init)
      translations[pair[0]] = pair[1]
    }
  }
}
