// Drops @concurrent, in the belief that a call to an actor has already left the main actor for good.

import StandIns

actor NetworkManager {
  private var connections: [String: HostConnection] = [:]

  func connection(to host: String) -> HostConnection {
    if let open = connections[host] { return open }
    let connection = HostConnection(host: host)
    connections[host] = connection
    return connection
  }
}

final class Gallery {
  private let manager = NetworkManager()

  func picture(at path: String, on host: String) async throws -> Picture {
    let connection = await manager.connection(to: host)
    let data = try await connection.download(path)
    return PictureDecoder.decode(data)
  }
}
