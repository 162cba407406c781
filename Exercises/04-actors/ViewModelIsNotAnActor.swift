// A departures board has a view model and a view. Someone made the view model an actor "for thread
// safety", and now the view cannot read it. As in SwiftUI, `body` is synchronous, on the main actor.
// Goal: whenever `body` is read, it shows the model's state at that moment.

import StandIns

// TODO: Choose an isolation that lets the view read this state.
actor DeparturesModel {
  private(set) var nextTrain = "No trains yet"
  private(set) var isStale = false
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func refresh() async {
    do {
      nextTrain = try await network.get("/departures")
      isStale = false
    } catch {
      isStale = true
    }
  }
}

struct DeparturesView {
  let model: DeparturesModel

  var body: String {
    model.isStale ? "\(model.nextTrain) (offline)" : model.nextTrain
  }
}
