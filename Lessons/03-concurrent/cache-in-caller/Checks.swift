import Interleaving
import StandIns
import Testing

@Test("decoding drops no frames", .everySchedule)
func dropsNoFrames() async {
  let screen = Screen()
  await CoverView(screen: screen).showCover("blue")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor spent 200 ms decoding, and could not draw.")
  let shown = screen.history
  #expect(shown == ["blue"], "The cover should be on screen when showCover returns.")
}

@Test("each cover is decoded once", .everySchedule)
func decodesOnce() async {
  let screen = Screen()
  let view = CoverView(screen: screen)
  for album in ["blue", "hejira", "blue"] { await view.showCover(album) }
  let decodes = PictureDecoder.decodeCount
  #expect(decodes == 2, "There are two albums, and the third call is for one that has been decoded already.")
  let shown = screen.history
  #expect(shown == ["blue", "hejira", "blue"], "Each call shows its own cover.")
}

@Test("a cached cover appears at once", .everySchedule)
func showsAHitAtOnce() async {
  let screen = Screen()
  let view = CoverView(screen: screen)
  for album in ["blue", "hejira"] { await view.showCover(album) }
  // Main-actor tasks start in order, so the second sees what the first did before it suspended.
  let showing = Task { await view.showCover("blue") }
  let shown = await Task { screen.current }.value
  await showing.value
  #expect(shown == "blue", "This cover is in the cache, so it needs no round trip away from the main actor.")
}
