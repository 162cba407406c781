// Sends a new pager each time, which the compiler allows, and which always starts at page 1.

import StandIns

final class Pager {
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
  private(set) var rows: [String] = []

  func scrolledToEnd(network: Network) async throws {
    let pager = Pager()
    try await pager.loadNextPage(from: network)
    rows += pager.names
  }
}

@concurrent func downloadForOfflineUse(pages: Int, network: Network) async throws -> [String] {
  let pager = Pager()
  for _ in 0..<pages { try await pager.loadNextPage(from: network) }
  return pager.names
}
