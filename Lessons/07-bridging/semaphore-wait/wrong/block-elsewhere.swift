// Moves the wait off the actor. The detached task blocks a thread of the same pool.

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
    let key = try await Task.detached { try self.currentKey() }.value
    signedCount += 1
    return "\(request) signed with \(key)"
  }

  private nonisolated func currentKey() throws -> String {
    let key = Mutex<Result<String, any Error>>(.success(""))
    let arrived = DispatchSemaphore(value: 0)
    Task.detached { [server] in
      let reply = await Task { try await server.get("/key") }.result
      key.withLock { $0 = reply }
      arrived.signal()
    }
    arrived.wait()
    return try key.withLock { try $0.get() }
  }
}
