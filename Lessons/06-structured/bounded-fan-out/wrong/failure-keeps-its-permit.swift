// A limit of 1 and two photos. The first upload fails without giving back its permit, and the second waits for ever.

import StandIns

struct PhotoBackup {
  let server: RemoteServer
  /// The most uploads that may be in flight at once. It is at least 1.
  let limit: Int

  func backUp(_ photos: [String]) async throws {
    let permits = Permits(limit)
    try await withThrowingTaskGroup(of: Void.self) { group in
      for photo in photos {
        await permits.take()
        group.addTask {
          try await server.upload(photo)
          await permits.give()
        }
      }
      try await group.waitForAll()
    }
  }
}

private actor Permits {
  private var free: Int
  private var waiters: [CheckedContinuation<Void, Never>] = []

  init(_ count: Int) { free = count }

  func take() async {
    if free > 0 { free -= 1 } else { await withCheckedContinuation { waiters.append($0) } }
  }

  func give() {
    if waiters.isEmpty { free += 1 } else { waiters.removeFirst().resume() }
  }
}
