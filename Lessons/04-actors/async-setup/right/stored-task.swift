// Keeps the initializer synchronous. It stores the task, and every lookup awaits it.

import StandIns

actor Phrasebook {
  private let loading: Task<[String: String], any Error>

  init(network: Network) {
    loading = Task {
      var translations: [String: String] = [:]
      for entry in try await network.get("/french").split(separator: ",") {
        let pair = entry.split(separator: "=").map(String.init)
        translations[pair[0]] = pair[1]
      }
      return translations
    }
  }

  /// The word in French, or the word itself if the list does not have it.
  func translate(_ word: String) async throws -> String {
    try await loading.value[word] ?? word
  }
}
