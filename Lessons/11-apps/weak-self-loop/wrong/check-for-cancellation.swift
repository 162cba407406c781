// Keeps the guard above the loop, and looks for a cancellation that never comes.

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
    polling = Task { [weak self] in
      guard let self else { return }
      while !Task.isCancelled {
        await refresh()
        try await timer.wait()
      }
    }
  }

  private func refresh() async {
    position = (try? await network.get("/courier")) ?? position
  }
}
