import Interleaving
import StandIns
import Testing

private let photo: Picture = Picture(name: "beach", width: 4000)

@Test("only the scaled picture is shown", .slowMachine)
func showsOnlyTheThumbnail() async {
  let (thumbnailer, screen) = (Thumbnailer(), Screen())
  let page = ProfilePage(thumbnailer: thumbnailer, screen: screen)
  page.photoPicked(photo)
  await quiesce()
  let shown = screen.history
  #expect(shown == ["beach at 120 px"], "There is no avatar to show until the scaling has finished.")
  let thumbnailsMade = thumbnailer.count
  #expect(thumbnailsMade == 1, "One photo needs one thumbnail.")
  withExtendedLifetime(page) {}
}

@Test("scaling drops no frames", .slowMachine)
func dropsNoFrames() async {
  let page = ProfilePage(thumbnailer: Thumbnailer(), screen: Screen())
  page.photoPicked(photo)
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "A task that is started on the main actor does its synchronous work there.")
  withExtendedLifetime(page) {}
}

@Test("every photo is shown scaled, however quickly they are picked", .slowMachine)
func scalesEveryPhoto() async {
  await Scenario.check(size: 4) { scenario in
    let screen = Screen()
    let page = ProfilePage(thumbnailer: Thumbnailer(), screen: screen)
    var (latest, shownBefore) = ("", 0)
    scenario.event("the user picks the", .keys("beach", "hills"), atMost: 2) { name in
      (latest, shownBefore) = (name, screen.history.count)
      page.photoPicked(Picture(name: name, width: 4000))
    }
    scenario.invariant {
      let shown = screen.history
      #expect(shown.allSatisfy { $0.hasSuffix(" at 120 px") }, "A full-size photo reached the screen.")
      #expect(shown[shownBefore...].contains("\(latest) at 120 px"), "The photo that was picked last was never shown.")
      #expect(mainActorLoad.droppedFrames == 0, "Every photo has to be scaled away from the main actor.")
    }
  }
}
