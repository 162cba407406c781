// Three polls fail in a tunnel, and polling ends for good.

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
    polling = Task { [weak self, timer] in
      var failures = 0
      while failures < 3 {
        failures = await self?.refresh() == true ? 0 : failures + 1
        try await timer.wait()
      }
    }
  }
  private func refresh() async -> Bool {
    guard let fresh = try? await network.get("/courier") else { return false }
    position = fresh
    return true
  }
}
