import Interleaving
import StandIns
import Testing

@Test("opening a memo drops no frames", .everySchedule)
func dropsNoFrames() async {
  await MemoPlayer(screen: Screen()).open("interview")
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The analysis ran in the same place as its caller: on the main actor.")
}

@Test("the waveform is ready when open returns", .everySchedule)
func keepsTheWaveform() async {
  let screen = Screen()
  let player = MemoPlayer(screen: screen)
  await player.open("interview")
  let analyzed = player.waveform?.recording
  #expect(analyzed == "interview", "The player needs the waveform of the memo that was opened.")
  let shown = screen.history
  #expect(shown == ["Analyzing…", "Ready to play"], "The user sees both steps.")
}
