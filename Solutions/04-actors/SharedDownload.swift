// A task stands for a result that may not exist yet, so it can go into the cache before the first await.

import StandIns

actor TileCache {
  private var tiles: [String: Task<String, Never>] = [:]
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  func tile(named name: String) async -> String {
    // A finished task gives its value straight away, so this covers both "loading" and "loaded".
    if let download = tiles[name] { return await download.value }
    // The miss and the store share one turn, so the next caller is sure to find the task.
    let download = Task { await server.download(name) }
    tiles[name] = download
    return await download.value
  }
}
