// `start()` is called twice, and the screen closes. The rewrite lost the cancel of the first task, which holds the
// network and polls for ever.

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
    polling = Task { [weak self, network, timer] in
      while true {
        if let latest = try? await network.get("/courier") { self?.position = latest }
        try await timer.wait()
      }
    }
  }
}
