// Keeps the actor, and has the view fetch a copy in a task. The copy arrives after the view has drawn.

import StandIns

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

final class DeparturesView {
  let model: DeparturesModel
  private var text = "No trains yet"

  init(model: DeparturesModel) {
    self.model = model
  }

  var body: String {
    Task {
      let train = await model.nextTrain
      text = await model.isStale ? "\(train) (offline)" : train
    }
    return text
  }
}
