// Deletes the wait, and reads the key before it has come.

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
    let key = try currentKey()
    signedCount += 1
    return "\(request) signed with \(key)"
  }

  private func currentKey() throws -> String {
    let key = Mutex<Result<String, any Error>>(.success(""))
    let arrived = DispatchSemaphore(value: 0)
    Task.detached { [server] in
      let reply = await Task { try await server.get("/key") }.result
      key.withLock { $0 = reply }
      arrived.signal()
    }
    return try key.withLock { try $0.get() }
  }
}
