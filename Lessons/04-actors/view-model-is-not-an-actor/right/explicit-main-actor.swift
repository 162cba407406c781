// Says @MainActor outright, as a library would have to.

import StandIns

@MainActor final class DeparturesModel {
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
