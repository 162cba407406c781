import Interleaving
import StandIns
import Testing

@Test("compressing drops no frames", .slowMachine)
func dropsNoFrames() async {
  let report = ProblemReport(screen: Screen())
  report.record("launched")
  report.attachTapped()
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "A main-actor method runs on the main actor, whichever task calls it.")
  withExtendedLifetime(report) {}
}

@Test("the log is attached", .slowMachine)
func attachesTheLog() async {
  let screen = Screen()
  let report = ProblemReport(screen: screen)
  report.record("launched")
  report.record("sync failed")
  report.attachTapped()
  await quiesce()
  let attached = report.attachment?.lines ?? []
  #expect(attached == ["launched", "sync failed"], "The attachment should hold every line of the log.")
  let shown = screen.history
  #expect(shown == ["Compressing…", "Log attached"], "The user sees both steps.")
}

@Test("the form says that the log is attached only once it is", .slowMachine)
func announcesNothingEarly() async {
  let screen = Screen()
  let report = ProblemReport(screen: screen)
  report.attachTapped()
  let shownAtOnce = screen.history
  #expect(shownAtOnce == ["Compressing…"], "The form responds during the tap.")
  var announcedEarly = false
  for _ in 1...2 {
    await Task.yield()
    if screen.current == "Log attached" && report.attachment == nil { announcedEarly = true }
  }
  await quiesce()
  #expect(!announcedEarly, "The compression was still running. Wait for its result before you tell the user.")
  withExtendedLifetime(report) {}
}

@Test("a later attachment has the lines that came during an earlier one", .slowMachine)
func attachesAgain() async {
  let report = ProblemReport(screen: Screen())
  report.record("launched")
  report.attachTapped()
  await Task.yield()
  report.record("launched")
  await quiesce()
  report.record("sync failed")
  report.attachTapped()
  await quiesce()
  let (attached, droppedFrames) = (report.attachment?.lines ?? [], mainActorLoad.droppedFrames)
  #expect(attached == ["launched", "launched", "sync failed"], "Attaching takes nothing out of the log.")
  #expect(droppedFrames == 0, "Every compression has to leave the main actor, not only the first.")
}
