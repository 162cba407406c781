// An API client signs each request with a key from a server. Fetching the key became async,
// and a semaphore spared its synchronous caller from changing. Now the app freezes when many requests start at once.
// Goal: wait for the key without holding a thread.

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

  // TODO: Leave the thread, and this actor, free while the key is on its way.
  private func currentKey() throws -> String {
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
