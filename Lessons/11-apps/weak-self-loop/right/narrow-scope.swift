// Unwraps self in a scope that ends before the wait.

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
      while true {
        if let self { await refresh() } else { return }
        try await timer.wait()
      }
    }
  }

  private func refresh() async {
    position = (try? await network.get("/courier")) ?? position
  }
}
