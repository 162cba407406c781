import Interleaving
import StandIns
import Testing

@Test("the screen keeps drawing", .everySchedule) func keepsDrawing() async {
  _ = await thumbnail(of: "cat")
  let dropped = mainActorLoad.droppedFrames
  #expect(dropped == 0, "Decoding blocked the main actor.")
}
