import Interleaving
import StandIns
import Testing

private let replies: [String: String] = ["/dunes": "dunes"]

@Test("decoding drops no frames", .slowMachine)
func dropsNoFrames() async throws {
  try await WallpaperPreview(network: Network(replies: replies), screen: Screen()).load("/dunes")
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor spent 200 ms decoding, and could not draw.")
}

@Test("the decoded photo is shown", .slowMachine)
func showsThePhoto() async throws {
  let screen = Screen()
  try await WallpaperPreview(network: Network(replies: replies), screen: screen).load("/dunes")
  let shown = screen.history
  #expect(shown == ["Loading…", "dunes at 4000 px"], "The photo should be on screen when load returns.")
  let decodes = PictureDecoder.decodeCount
  #expect(decodes == 1, "The downloaded data has to be decoded, once.")
}

@Test("each load shows its own photo, or throws", .slowMachine)
func survivesAFailure() async {
  await Scenario.check(calls: 2, atOnce: 1, size: 3) { scenario in
    let screen = Screen()
    let preview = WallpaperPreview(network: Network(replies: ["/dunes": "dunes", "/reef": "reef"]), screen: screen)
    scenario.call("load the", .keys("dunes", "reef")) { name in
      try await preview.load("/\(name)")
      #expect(screen.current == "\(name) at 4000 px" || Task.isCancelled, "A load that returns has shown its photo.")
    }
    scenario.invariant {
      #expect(mainActorLoad.droppedFrames == 0, "No load may decode on the main actor.")
      #expect(Simulation.scene.inFlight.isEmpty || screen.current == "Loading…", "The photo is still on its way.")
    }
  }
}
