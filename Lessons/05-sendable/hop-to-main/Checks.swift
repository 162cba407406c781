import Interleaving
import StandIns
import Testing

@Test("the screen shows every step, in order", .slowMachine)
@MainActor func showsEveryStep() async {
  let screen = Screen()
  let exporter = ThumbnailExporter(screen: screen)
  await exporter.export(["a", "b"])
  await exporter.export(["c"])
  await quiesce()
  let shown = screen.history
  #expect(
    shown == ["Exported 1", "Exported 2", "Exported 3"],
    "Each report needs the count as it was at that moment, and the reports must arrive in order.")
}

@Test("exports that overlap show each count once", .slowMachine)
@MainActor func countsOverlappingExports() async {
  let screen = Screen()
  let exporter = ThumbnailExporter(screen: screen)
  async let first: Void = exporter.export(["a"])
  async let second: Void = exporter.export(["b"])
  _ = await (first, second)
  await quiesce()
  let shown = screen.history.sorted()
  #expect(shown == ["Exported 1", "Exported 2"], "Another export can run during the hop, so count before you hop.")
}

@Test("the export stays in the background", .slowMachine)
@MainActor func exportsInTheBackground() async {
  await ThumbnailExporter(screen: Screen()).export(["a"])
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Only the report belongs on the main actor, not the decoding.")
}

@Test("each file is decoded and counted, whichever exports overlap", .slowMachine)
@MainActor func countsAnyExports() async {
  await Scenario.check(calls: 2, size: 4, callsAgain: false) { scenario in
    let screen = Screen()
    let exporter = ThumbnailExporter(screen: screen)
    var total = 0
    scenario.call("export _ files", .values(2, 0)) { count in
      total += count
      await exporter.export(Array(repeating: "a", count: count))
    }
    scenario.invariant {
      let shown = screen.history.sorted()
      let decoded = PictureDecoder.decodeCount
      #expect(shown == shown.indices.map { "Exported \($0 + 1)" }.sorted(), "Each count is shown once.")
      #expect(shown.count == total || Simulation.scene.cancelledCalls > 0, "Each file is counted.")
      #expect(decoded >= shown.count, "Each file that is counted has been decoded.")
    }
  }
}
