// Two loads from one host both miss the table and both connect.

import StandIns
import Synchronization

nonisolated final class NetworkManager: Sendable {
  private let connections = Mutex<[String: HostConnection]>([:])

  func connection(to host: String) -> HostConnection {
    if let open = connections.withLock({ $0[host] }) { return open }
    let fresh = HostConnection(host: host)
    return connections.withLock { table in
      if let open = table[host] { return open }
      table[host] = fresh
      return fresh
    }
  }
}

final class Gallery {
  private let manager = NetworkManager()

  @concurrent func picture(at path: String, on host: String) async throws -> Picture {
    PictureDecoder.decode(try await manager.connection(to: host).download(path))
  }
}
