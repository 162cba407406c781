import Interleaving
import StandIns
import Testing

@Test("the view shows a train as soon as it has loaded", .slowMachine)
func showsTheLatestTrain() async {
  let model = DeparturesModel(network: Network(replies: ["/departures": "09:15 Leeds"]))
  let view = DeparturesView(model: model)
  let before = view.body
  #expect(before == "No trains yet", "Nothing has been loaded so far.")
  await model.refresh()
  let after = view.body
  #expect(after == "09:15 Leeds", "The model has the train. A view that draws from a copy is a step behind.")
}

@Test("the view says when it is offline, and recovers", .slowMachine)
func marksStaleData() async {
  let network = Network(replies: ["/departures": "09:15 Leeds"], failures: ["/departures": 1])
  let model = DeparturesModel(network: network)
  let view = DeparturesView(model: model)
  await model.refresh()
  let afterFailure = view.body
  #expect(afterFailure == "No trains yet (offline)", "The refresh failed, and the view must say so.")
  await model.refresh()
  let afterSuccess = view.body
  #expect(afterSuccess == "09:15 Leeds", "The second refresh worked.")
}

@Test("refreshing drops no frames", .slowMachine)
func dropsNoFrames() async {
  await DeparturesModel(network: Network(replies: [:])).refresh()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor must stay free while the request is on its way.")
}

@Test("the view follows any run of refreshes", .slowMachine)
func followsEveryRefresh() async {
  await Scenario.check(atOnce: 1, cancellations: 0) { scenario in
    let model = DeparturesModel(network: Network(replies: ["/departures": "09:15 Leeds"]))
    let view = DeparturesView(model: model)
    var shownBefore = ""
    scenario.invariant {
      #expect(Simulation.scene.inFlight.isEmpty || view.body == shownBefore, "Nothing changes until the reply comes.")
    }
    scenario.call("refresh") {
      shownBefore = view.body
      let before = Simulation.scene.answered.count
      await model.refresh()
      let (good, body) = (Simulation.scene.answered.count, view.body)
      let expected = (good > 0 ? "09:15 Leeds" : "No trains yet") + (good > before ? "" : " (offline)")
      #expect(body == expected, "The view shows the last good train, and whether this refresh got through.")
      #expect(good > before || !Simulation.scene.failed.isEmpty, "Each refresh asks the server.")
    }
  }
}
