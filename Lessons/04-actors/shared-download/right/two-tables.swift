// Keeps finished tiles and running downloads in separate tables.

import StandIns

actor TileCache {
  private var tiles: [String: String] = [:]
  private var downloads: [String: Task<String, Never>] = [:]
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  func tile(named name: String) async -> String {
    if let tile = tiles[name] { return tile }
    if let download = downloads[name] { return await download.value }
    let download = Task { await server.download(name) }
    downloads[name] = download
    let tile = await download.value
    downloads[name] = nil
    tiles[name] = tile
    return tile
  }
}
