// Tries to exempt the two properties from the actor's protection.

import StandIns

actor DeparturesModel {
  nonisolated private(set) var nextTrain = "No trains yet"
  nonisolated private(set) var isStale = false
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
