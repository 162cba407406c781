// Takes the class off the main actor, which leaves its table with no protection.

import StandIns

nonisolated final class NetworkManager {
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

  @concurrent func picture(at path: String, on host: String) async throws -> Picture {
    let connection = await manager.connection(to: host)
    let data = try await connection.download(path)
    return PictureDecoder.decode(data)
  }
}
