// Counts the request before the wait, so one that gets no key is counted too.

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
    signedCount += 1
    let key = try await currentKey()
    return "\(request) signed with \(key)"
  }

  private func currentKey() async throws -> String { try await server.get("/key") }
}
