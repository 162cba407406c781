import Interleaving
import StandIns
import Testing

@Test("the screen shows every step, in order", .everySchedule)
@MainActor func showsEveryStep() async {
  let screen = Screen()
  let exporter = ThumbnailExporter(screen: screen)
  await exporter.export(["a", "b"])
  await exporter.export(["c"])
  await settle()
  let shown = screen.history
  #expect(
    shown == ["Exported 1", "Exported 2", "Exported 3"],
    "Each report needs the count as it was at that moment, and the reports must arrive in order.")
}

@Test("exports that overlap show each count once", .everySchedule)
@MainActor func countsOverlappingExports() async {
  let screen = Screen()
  let exporter = ThumbnailExporter(screen: screen)
  async let first: Void = exporter.export(["a"])
  async let second: Void = exporter.export(["b"])
  _ = await (first, second)
  await settle()
  let shown = screen.history.sorted()
  #expect(shown == ["Exported 1", "Exported 2"], "Another export can run during the hop, so count before you hop.")
}

@Test("the export stays in the background", .everySchedule)
@MainActor func exportsInTheBackground() async {
  await ThumbnailExporter(screen: Screen()).export(["a"])
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Only the report belongs on the main actor, not the decoding.")
}
