// The task holds the tracker for one request at a time. During the long wait it holds only the timer.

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
        await self?.refresh()
        // Nothing here holds the tracker. If it goes, its deinit cancels this task, and the wait throws.
        try await timer.wait()
      }
    }
  }

  private func refresh() async {
    position = (try? await network.get("/courier")) ?? position
  }
}
