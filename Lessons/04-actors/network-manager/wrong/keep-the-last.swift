// Keeps only the latest connection, so going back to a host opens another.

import StandIns

actor NetworkManager {
  private var current: HostConnection?

  func connection(to host: String) -> HostConnection {
    if let open = current, open.host == host { return open }
    let connection = HostConnection(host: host)
    current = connection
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
