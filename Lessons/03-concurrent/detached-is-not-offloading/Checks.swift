import Interleaving
import StandIns
import Testing

@Test("compressing drops no frames", .everySchedule)
func dropsNoFrames() async {
  let report = ProblemReport(screen: Screen())
  report.record("launched")
  report.attachTapped()
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "A main-actor method runs on the main actor, whichever task calls it.")
  withExtendedLifetime(report) {}
}

@Test("the log is attached", .everySchedule)
func attachesTheLog() async {
  let screen = Screen()
  let report = ProblemReport(screen: screen)
  report.record("launched")
  report.record("sync failed")
  report.attachTapped()
  await settle()
  let attached = report.attachment?.lines ?? []
  #expect(attached == ["launched", "sync failed"], "The attachment should hold every line of the log.")
  let shown = screen.history
  #expect(shown == ["Compressing…", "Log attached"], "The user sees both steps.")
}

@Test("the form says that the log is attached only once it is", .everySchedule)
func announcesNothingEarly() async {
  let screen = Screen()
  let report = ProblemReport(screen: screen)
  report.attachTapped()
  var announcedEarly = false
  for _ in 1...2 {
    await Task.yield()
    if screen.current == "Log attached" && report.attachment == nil { announcedEarly = true }
  }
  await settle()
  #expect(!announcedEarly, "The compression was still running. Wait for its result before you tell the user.")
  withExtendedLifetime(report) {}
}
