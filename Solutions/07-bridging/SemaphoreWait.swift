// Async all the way: a suspended task gives its thread back, and its cancellation reaches the request.

import Dispatch
import StandIns
import Synchronization

actor RequestSigner {
  private(set) var signedCount: Int = 0
  private let server: RemoteServer

  init(server: RemoteServer) {
    self.server = server
  }

  func sign(_ request: String) async throws -> String {
    let key = try await currentKey()
    signedCount += 1
    return "\(request) signed with \(key)"
  }

  private func currentKey() async throws -> String {
    try await server.get("/key")
  }
}
