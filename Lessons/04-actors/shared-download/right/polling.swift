// Wasteful but correct: a later caller polls until the tile is there. The poll runs in a task of its own, which nobody
// cancels.

import StandIns

actor TileCache {
  private var tiles: [String: String] = [:]
  private var requested: Set<String> = []
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  func tile(named name: String) async -> String {
    await Task {
      if requested.insert(name).inserted {
        let tile = await server.download(name)
        tiles[name] = tile
      }
      while true {
        if let tile = tiles[name] { return tile }
        try? await Task.sleep(for: .milliseconds(10))
      }
    }.value
  }
}
