// Three callers ask for Oslo during its download. The third overwrites the second one's continuation, and the second
// never returns.

import StandIns

actor TileCache {
  private var tiles: [String: String] = [:]
  private var loading: Set<String> = []
  private var waiters: [String: CheckedContinuation<String, Never>] = [:]
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  func tile(named name: String) async -> String {
    if let tile = tiles[name] { return tile }
    guard loading.insert(name).inserted else {
      return await withCheckedContinuation { waiters[name] = $0 }
    }
    let tile = await server.download(name)
    tiles[name] = tile
    loading.remove(name)
    waiters.removeValue(forKey: name)?.resume(returning: tile)
    return tile
  }
}
