// One child listens for ticks and another polls for each, so a tick during a request is not lost.

import StandIns

final class DeliveryTracker {
  private(set) var position: String = "unknown"
  private let network: Network
  private let timer: PollTimer
  private var polling: Task<Void, any Error>?
  init(network: Network, timer: PollTimer) {
    self.network = network
    self.timer = timer
  }
  deinit {
    polling?.cancel()
  }
  func start() {
    polling?.cancel()
    let show: @MainActor @Sendable (String) -> Void = { [weak self] in self?.position = $0 }
    polling = Task { [network, timer] in
      let (ticks, input) = AsyncStream.makeStream(of: Void.self)
      input.yield()
      try await withThrowingDiscardingTaskGroup { group in
        group.addTask {
          while true {
            try await timer.wait()
            input.yield()
          }
        }
        for await _ in ticks where !Task.isCancelled {
          if let fresh = try? await network.get("/courier"), !Task.isCancelled { show(fresh) }
        }
      }
    }
  }
}
