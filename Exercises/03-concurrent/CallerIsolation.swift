// A package has a pager that loads a list of place names, one page at a time.
// A background job uses it with no trouble. A list on the screen tries to, and does not compile.
// Goal: both can use the pager, and the background job never does its work on the main actor.

import StandIns

final class Pager {
  private(set) var names: [String] = []
  private var nextPage: Int = 1

  // TODO: Let a caller on any actor use this, without the pager leaving that actor.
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
