// A gallery downloads and decodes its pictures in the background, yet it stutters when many load
// at once: each download visits the main actor to ask for a connection.
// Goal: loading a picture never needs the main actor, and each host still gets one connection.

import StandIns

// TODO: Keep the table of connections safe without the main actor.
final class NetworkManager {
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
