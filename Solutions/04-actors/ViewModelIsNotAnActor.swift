// State that a view reads belongs to the main actor, which protects it as well as any other actor would.

import StandIns

// In the app profile a class is on the main actor. `refresh` frees that actor while it awaits the network.
final class DeparturesModel {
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
