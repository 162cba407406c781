import Interleaving
import StandIns
import Testing

@Test("decoding drops no frames", .slowMachine)
func dropsNoFrames() async {
  let screen = Screen()
  await CoverView(screen: screen).showCover("blue")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor spent 200 ms decoding, and could not draw.")
  let shown = screen.history
  #expect(shown == ["blue"], "The cover should be on screen when showCover returns.")
}

@Test("each cover is decoded once", .slowMachine)
func decodesOnce() async {
  let screen = Screen()
  let view = CoverView(screen: screen)
  for album in ["blue", "hejira", "blue"] { await view.showCover(album) }
  let decodes = PictureDecoder.decodeCount
  #expect(decodes == 2, "There are two albums, and the third call is for one that has been decoded already.")
  let shown = screen.history
  #expect(shown == ["blue", "hejira", "blue"], "Each call shows its own cover.")
}

@Test("a cached cover appears at once", .slowMachine)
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

@Test("the cover ends up as the album that is playing, however fast the user skips", .slowMachine)
func survivesAnySkips() async {
  await Scenario.check(cancellations: 0, callsAgain: false) { scenario in
    let screen = Screen()
    let view = CoverView(screen: screen)
    var (playing, asked): (String?, [String]) = (nil, [])
    scenario.call("skip to", .keys("Blue", "Hejira")) { album in
      (playing, asked) = (album, asked + [album])
      await view.showCover(album)
    }
    scenario.invariant {
      let shown = screen.current
      #expect(shown == playing, "\(playing!) was asked for last. A decode that ends late must not replace its cover.")
    }
    scenario.afterwards {
      guard PictureDecoder.decodeCount == asked.count else { return }
      for album in asked { await view.showCover(album) }
      #expect(
        PictureDecoder.decodeCount == asked.count, "A cover that was decoded is cached, even if it came too late.")
    }
  }
}

@Test("a cached cover appears at once during another's decode", .slowMachine)
func showsAHitDuringADecode() async {
  let screen = Screen()
  let view = CoverView(screen: screen)
  for album in ["blue", "court"] { await view.showCover(album) }
  // These start in order, since they share an actor and a priority.
  let skips = ["hejira", "mingus", "blue"].map { album in Task { await view.showCover(album) } }
  let shownAtOnce = await Task { screen.current }.value
  for skip in skips { await skip.value }
  let shown = [shownAtOnce, screen.current]
  #expect(shown == ["blue", "blue"], "Blue is playing and cached. It appears at once, and stays.")
}
