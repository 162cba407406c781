// Four callers share a load that fails the first time, and one of them is cancelled.
import Interleaving
import Testing

struct Offline: Error {}

actor Server {
  private(set) var requests = 0
  func fetch() async throws -> Int {
    requests += 1
    let number = requests
    await Task.yield()
    if number == 1 { throw Offline() }
    return 7
  }
}

protocol Loader: Sendable { func value() async throws -> Int }

actor TaskSharer: Loader {
  let server = Server()
  private var load: Task<Int, any Error>?
  func value() async throws -> Int {
    try Task.checkCancellation()
    let task = load ?? Task { [server] in try await server.fetch() }
    load = task
    do {
      return try await task.value
    } catch {
      if load == task { load = nil }
      throw error
    }
  }
}

actor WaiterList: Loader {
  let server = Server()
  private var waiters: [Int: CheckedContinuation<Int, any Error>] = [:]
  private var (next, isLoading) = (0, false)
  func value() async throws -> Int {
    next += 1
    let id = next
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { waiter in
        guard !Task.isCancelled else { return waiter.resume(throwing: CancellationError()) }
        waiters[id] = waiter
        guard !isLoading else { return }
        isLoading = true
        Task { await load() }
      }
    } onCancel: {
      Task { await self.drop(id) }
    }
  }
  private func drop(_ id: Int) { waiters.removeValue(forKey: id)?.resume(throwing: CancellationError()) }
  private func load() async {
    let result: Result<Int, any Error>
    do { result = .success(try await server.fetch()) } catch { result = .failure(error) }
    isLoading = false
    for (_, waiter) in waiters.sorted(by: { $0.key < $1.key }) { waiter.resume(with: result) }
    waiters = [:]
  }
}

func share(_ loader: some Loader, among count: Int) async throws {
  let callers = (0..<count).map { _ in Task { try await loader.value() } }
  callers[0].cancel()
  for caller in callers { _ = await caller.result }
  var value = try? await loader.value()
  if value == nil { value = try await loader.value() }
  #expect(value == 7)
}

@Test(.everySchedule) func fixedThreeShareATask() async throws { try await share(TaskSharer(), among: 3) }
@Test(.everySchedule) func fixedFourShareATask() async throws { try await share(TaskSharer(), among: 4) }
@Test(.everySchedule) func sampledThreeWait() async throws { try await share(WaiterList(), among: 3) }
@Test(.everySchedule) func sampledFourWait() async throws { try await share(WaiterList(), among: 4) }
