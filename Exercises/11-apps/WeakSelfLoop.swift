// A delivery screen polls for the courier's position. Its task captures `self` weakly, as the reviewer asked.
// The server's logs show phones still polling hours after the screen was closed.
// Goal: the tracker is freed, and polling stops, as soon as the screen lets go between two polls.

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
    // TODO: Do not keep the tracker alive between polls.
    polling = Task { [weak self] in
      guard let self else { return }
      while true {
        await refresh()
        try await timer.wait()
      }
    }
  }

  private func refresh() async {
    position = (try? await network.get("/courier")) ?? position
  }
}
