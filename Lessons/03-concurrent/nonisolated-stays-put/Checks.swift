import Interleaving
import StandIns
import Testing

@Test("opening a memo drops no frames", .slowMachine)
func dropsNoFrames() async {
  await MemoPlayer(screen: Screen()).open("interview")
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The analysis ran in the same place as its caller: on the main actor.")
}

@Test("the waveform is ready when open returns", .slowMachine)
func keepsTheWaveform() async {
  let screen = Screen()
  let player = MemoPlayer(screen: screen)
  await player.open("interview")
  let analyzed = player.waveform?.recording
  #expect(analyzed == "interview", "The player needs the waveform of the memo that was opened.")
  let shown = screen.history
  #expect(shown == ["Analyzing…", "Ready to play"], "The user sees both steps.")
}

@Test("each memo gets its own waveform", .slowMachine)
func analyzesEachMemo() async {
  let player = MemoPlayer(screen: Screen())
  var analyzed: [String?] = []
  for memo in ["interview", "song", "interview"] {
    await player.open(memo)
    analyzed.append(player.waveform?.recording)
  }
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(analyzed == ["interview", "song", "interview"], "The waveform is that of the memo that was opened last.")
  #expect(droppedFrames == 0, "Every analysis has to leave the main actor, not only the first.")
}

@Test("the screen says that the analysis is under way", .slowMachine)
func announcesNothingEarly() async {
  let screen = Screen()
  let player = MemoPlayer(screen: screen)
  let opening = Task { await player.open("interview") }
  let (shown, isReady) = await Task { (screen.current, player.waveform != nil) }.value
  await opening.value
  #expect(shown == "Analyzing…" || isReady, "The analysis had begun, and had not ended.")
}
