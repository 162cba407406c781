import Interleaving
import StandIns
import Testing

private let replies: [String: String] = ["/dunes": "dunes"]

@Test("decoding drops no frames", .everySchedule)
func dropsNoFrames() async throws {
  try await WallpaperPreview(network: Network(replies: replies), screen: Screen()).load("/dunes")
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor spent 200 ms decoding, and could not draw.")
}

@Test("the decoded photo is shown", .everySchedule)
func showsThePhoto() async throws {
  let screen = Screen()
  try await WallpaperPreview(network: Network(replies: replies), screen: screen).load("/dunes")
  let shown = screen.history
  #expect(shown == ["Loading…", "dunes at 4000 px"], "The photo should be on screen when load returns.")
  let decodes = PictureDecoder.decodeCount
  #expect(decodes == 1, "The downloaded data has to be decoded, once.")
}
