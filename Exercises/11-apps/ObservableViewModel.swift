// A weather screen's model has moved from ObservableObject to @Observable, in a feature package.
// The view cannot call its `refresh` method without an error about data races.
// Goal: the view goes from "Loading" to the forecast, and the model changes only where the view reads it.

import Observation
import StandIns

// TODO: Say where this model's state lives.
@Observable final class ForecastModel {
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
