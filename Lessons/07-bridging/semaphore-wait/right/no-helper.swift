// Asks the server directly.

import StandIns

actor RequestSigner {
  private(set) var signedCount: Int = 0
  private let server: RemoteServer

  init(server: RemoteServer) {
    self.server = server
  }

  func sign(_ request: String) async throws -> String {
    let key = try await server.get("/key")
    signedCount += 1
    return "\(request) signed with \(key)"
  }
}
