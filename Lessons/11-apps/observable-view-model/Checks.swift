import Interleaving
import Observation
import StandIns
import Testing

/// Draws the view as SwiftUI does: now, and in a later turn after each change to what it read.
@MainActor private func draw(_ view: ForecastView, on screen: Screen) {
  let body = withObservationTracking {
    view.body
  } onChange: {
    Signpost.mark("change")
    Task { @MainActor in draw(view, on: screen) }
  }
  screen.display(body)
}

@Test("the view is redrawn with the forecast", .slowMachine)
@MainActor func redraws() async {
  let view = ForecastView(model: ForecastModel(network: Network(replies: ["/forecast": "Sleet"])))
  let screen = Screen()
  draw(view, on: screen)
  await view.refreshTapped()
  await quiesce()
  let (onScreen, changedOn) = (screen.current, Signpost.places(of: "change"))
  #expect(onScreen == "Sleet", "The view hears only of changes to observable properties of the object that it read.")
  #expect(changedOn == ["main actor"], "The view reads the model on the main actor, so it must change there.")
}

@Test("the view shows that it is loading", .slowMachine)
@MainActor func showsLoading() async {
  let view = ForecastView(model: ForecastModel(network: Network(replies: [:])))
  let screen = Screen()
  draw(view, on: screen)
  await view.refreshTapped()
  await quiesce()
  let frames = screen.history
  #expect(frames.contains("Loading"), "The model that the view is watching must be busy during the request.")
  #expect(frames.last == "Offline", "A failed request must end the loading state too.")
}

@Test("the view follows every refresh, however it ends", .slowMachine)
@MainActor func followsEveryRefresh() async {
  await Scenario.check(atOnce: 1, size: 4) { scenario in
    let (view, screen) = (
      ForecastView(model: ForecastModel(network: Network(replies: ["/forecast": "Sleet"]))), Screen()
    )
    var goodBefore = 0
    draw(view, on: screen)
    scenario.call("tap Refresh") {
      goodBefore = Simulation.scene.answered.count
      await view.refreshTapped()
    }
    scenario.invariant {
      let (scene, onScreen) = (Simulation.scene, screen.current)
      let result = scene.answered.count > goodBefore ? "Sleet" : "Offline"
      guard scene.inFlight.isEmpty else { return #expect(onScreen == "Loading", "A request is on its way.") }
      #expect(scene.cancelledCalls > 0 ? onScreen != "Loading" : onScreen == result, "The refresh has ended.")
    }
  }
}
