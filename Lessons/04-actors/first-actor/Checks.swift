import Interleaving
import Testing

@Test("notes saved together can all be found", .everySchedule)
@MainActor func findsEverySavedNote() async {
  let notebook = Notebook()
  notebook.save("Soup", text: "Buy leeks")
  notebook.save("Gift", text: "Buy flowers")
  await settle()
  let found = await notebook.search(for: "buy")
  #expect(found == ["Gift", "Soup"], "Both notes have the word. Every task must work on the same index.")
  let foundLeeks = await notebook.search(for: "leeks")
  #expect(foundLeeks == ["Soup"], "Only one note mentions leeks.")
}

@Test("indexing leaves the main actor free", .everySchedule)
@MainActor func leavesTheMainActorFree() async {
  let notebook = Notebook()
  notebook.save("Soup", text: "Buy leeks")
  await settle()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The index needs protection, but it has no need of the main actor.")
}
