// A phrasebook downloads its word list when it is created. The first screen after launch often
// shows untranslated words, and when the download fails nobody ever finds out.
// Goal: no lookup is answered before the list has loaded, and a failed download is thrown to a caller.

import StandIns

actor Phrasebook {
  private var translations: [String: String] = [:]

  // TODO: Make sure that nobody uses a phrasebook that is not ready.
  init(network: Network) {
    Task {
      try await load(from: network)
    }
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
