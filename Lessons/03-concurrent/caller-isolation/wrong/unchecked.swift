// Claims that the pager is safe to share. The list could then read it while the pool writes.

import StandIns

final class Pager: @unchecked Sendable {
  private(set) var names: [String] = []
  private var nextPage: Int = 1

  func loadNextPage(from network: Network) async throws {
    let page = nextPage
    let body = try await network.get("/places/\(page)")
    guard page == nextPage else { return }
    names += body.split(separator: ",").map { TextFolding.fold(String($0)) }
    nextPage += 1
  }
}

@MainActor final class PlaceList {
  private let pager: Pager = Pager()

  var rows: [String] { pager.names }

  func scrolledToEnd(network: Network) async throws {
    try await pager.loadNextPage(from: network)
  }
}

@concurrent func downloadForOfflineUse(pages: Int, network: Network) async throws -> [String] {
  let pager = Pager()
  for _ in 0..<pages { try await pager.loadNextPage(from: network) }
  return pager.names
}
