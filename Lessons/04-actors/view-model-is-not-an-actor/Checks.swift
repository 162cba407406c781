import Interleaving
import StandIns
import Testing

@Test("the view shows a train as soon as it has loaded", .everySchedule)
func showsTheLatestTrain() async {
  let model = DeparturesModel(network: Network(replies: ["/departures": "09:15 Leeds"]))
  let view = DeparturesView(model: model)
  let before = view.body
  #expect(before == "No trains yet", "Nothing has been loaded so far.")
  await model.refresh()
  let after = view.body
  #expect(after == "09:15 Leeds", "The model has the train. A view that draws from a copy is a step behind.")
}

@Test("the view says when it is offline, and recovers", .everySchedule)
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

@Test("refreshing drops no frames", .everySchedule)
func dropsNoFrames() async {
  await DeparturesModel(network: Network(replies: [:])).refresh()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor must stay free while the request is on its way.")
}
