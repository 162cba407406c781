// Promises that the model is safe on any thread, though nothing guards it.

import Observation
import StandIns

@Observable final class ForecastModel: @unchecked Sendable {
  private(set) var isLoading: Bool = false
  private(set) var summary: String = "No forecast"
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func refresh() async {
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
