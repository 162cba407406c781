// Five different tiles are asked for, and the fifth waits for one of the others.

import StandIns

actor TileCache {
  private var tiles: [String: String] = [:]
  private let server: TileServer

  init(server: TileServer) {
    self.server = server
  }

  private var downloads: [String: Task<String, Never>] = [:]
  private var freeSlots = 4
  private var queue: [CheckedContinuation<Void, Never>] = []

  func tile(named name: String) async -> String {
    if let download = downloads[name] { return await download.value }
    let download = Task {
      if freeSlots > 0 { freeSlots -= 1 } else { await withCheckedContinuation { queue.append($0) } }
      defer { if queue.isEmpty { freeSlots += 1 } else { queue.removeFirst().resume() } }
      return await server.download(name)
    }
    downloads[name] = download
    return await download.value
  }
}
