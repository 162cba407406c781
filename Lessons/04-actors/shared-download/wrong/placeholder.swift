// Marks the tile as loading, which leaves the second caller with nothing to wait for.

import StandIns

actor TileCache {
  private var tiles: [String: String] = [:]
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  func tile(named name: String) async -> String {
    if let tile = tiles[name] { return tile }
    tiles[name] = ""
    let tile = await server.download(name)
    tiles[name] = tile
    return tile
  }
}
