// Two lookups wait and the download fails. Each starts a new download for next time.

import StandIns

actor Phrasebook {
  private let network: Network
  private var loading: Task<[String: String], any Error>

  init(network: Network) {
    self.network = network
    loading = Task { try await Self.download(from: network) }
  }

  func translate(_ word: String) async throws -> String {
    do {
      return try await loading.value[word] ?? word
    } catch {
      loading = Task { [network] in try await Self.download(from: network) }
      throw error
    }
  }

  private static func download(from network: Network) async throws -> [String: String] {
    var table: [String: String] = [:]
    for entry in try await network.get("/french").split(separator: ",") {
      let pair = entry.split(separator: "=").map(String.init)
      table[pair[0]] = pair[1]
    }
    return table
  }
}
