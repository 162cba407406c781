// Refreshes a new model that nothing else can see, and swaps it in. The view is still watching the old one.

import Observation
import StandIns

@Observable final class ForecastModel {
  private(set) var isLoading: Bool = false
  private(set) var summary: String = "No forecast"
  let network: Network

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
@MainActor final class ForecastView {
  private var model: ForecastModel

  init(model: ForecastModel) {
    self.model = model
  }

  var body: String { model.isLoading ? "Loading" : model.summary }

  func refreshTapped() async {
    let fresh = ForecastModel(network: model.network)
    await fresh.refresh()
    model = fresh
  }
}
