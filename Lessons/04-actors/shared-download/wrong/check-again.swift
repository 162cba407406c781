// Looks in the cache again after the download. By then the second download has been paid for.

import StandIns

actor TileCache {
  private var tiles: [String: String] = [:]
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  func tile(named name: String) async -> String {
    if let tile = tiles[name] { return tile }
    let tile = await server.download(name)
    if let earlier = tiles[name] { return earlier }
    tiles[name] = tile
    return tile
  }
}
