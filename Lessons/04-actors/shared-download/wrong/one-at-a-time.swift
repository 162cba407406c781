// Queues every request behind the one before it, whichever tile that was for.

import StandIns

actor TileCache {
  private var tiles: [String: String] = [:]
  private var last: Task<String, Never>?
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  func tile(named name: String) async -> String {
    let request = Task { [last] in
      _ = await last?.value
      return await load(name)
    }
    last = request
    return await request.value
  }

  private func load(_ name: String) async -> String {
    if let tile = tiles[name] { return tile }
    let tile = await server.download(name)
    tiles[name] = tile
    return tile
  }
}
