// The model stays non-Sendable and never leaves its owner, which here is the main actor.

import Observation
import StandIns

@Observable final class ForecastModel {
  private(set) var isLoading: Bool = false
  private(set) var summary: String = "No forecast"
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  nonisolated(nonsending) func refresh() async {
    isLoading = true
    defer { isLoading = false }
    summary = (try? await network.get("/forecast")) ?? "Offline"
  }
}

/// Like a SwiftUI view, it is drawn again when an observable property that `body` read has changed.
@MainActor struct ForecastView {
  let model: ForecastModel

  var body: String { model.isLoading ? "Loading" : model.summary }

  func refreshTapped() async {
    await model.refresh()
  }
}
