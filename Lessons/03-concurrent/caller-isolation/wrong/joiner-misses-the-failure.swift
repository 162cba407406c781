// Two scrolls overlap and the request fails. The second returns with no new rows.

import StandIns

final class Pager {
  private(set) var names: [String] = []
  private var nextPage: Int = 1

  private var waiters: [CheckedContinuation<Void, Never>]?

  nonisolated(nonsending) func loadNextPage(from network: Network) async throws {
    if waiters != nil { return await withCheckedContinuation { waiters?.append($0) } }
    waiters = []
    defer {
      for waiter in waiters ?? [] { waiter.resume() }
      waiters = nil
    }
    let body = try await network.get("/places/\(nextPage)")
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
