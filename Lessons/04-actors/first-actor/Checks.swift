import Interleaving
import StandIns
import Testing

@Test("notes saved together can all be found", .slowMachine)
@MainActor func findsEverySavedNote() async {
  let notebook = Notebook()
  notebook.save("Soup", text: "Buy leeks")
  notebook.save("Gift", text: "Buy flowers")
  await quiesce()
  let found = await notebook.search(for: "buy")
  #expect(found == ["Gift", "Soup"], "Both notes have the word. Every task must work on the same index.")
  let foundLeeks = await notebook.search(for: "leeks")
  #expect(foundLeeks == ["Soup"], "Only one note mentions leeks.")
}

@Test("indexing leaves the main actor free", .slowMachine)
@MainActor func leavesTheMainActorFree() async {
  let notebook = Notebook()
  notebook.save("Soup", text: "Buy leeks")
  await quiesce()
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The index needs protection, but it has no need of the main actor.")
}

@Test("no note is lost, whichever saves and searches overlap", .slowMachine)
@MainActor func survivesAnySaves() async {
  await Scenario.check(calls: 1, cancellations: 0) { scenario in
    let notebook = Notebook()
    var saved: Set<String> = []
    scenario.event("the user saves", .keys("Soup", "Gift", "Trip"), atMost: 3) { title in
      saved.insert(title)
      notebook.save(title, text: "Buy")
    }
    scenario.call("search") { _ = await notebook.search(for: "buy") }
    scenario.invariant {
      let found = await notebook.search(for: "buy")
      #expect(found == saved.sorted(), "Every note that was saved can be found, once.")
    }
  }
}

@Test("a burst of notes can all be found, in their own notebook")
@MainActor func keepsABurst() async {
  let notebook = Notebook()
  for number in 1...260 { notebook.save("Note \(number)", text: "Buy") }
  let notesLost = await BacklogProbe.shortfall(of: 260) { await notebook.search(for: "buy").count }
  let elsewhere = await Notebook().search(for: "buy").count
  #expect(notesLost == 0, "An import saved 260 notes at once. A buffer with a limit drops what does not fit.")
  #expect(elsewhere == 0, "Another notebook has an index of its own.")
}

@Test("a note that is saved twice can be found by the words of both", .slowMachine)
@MainActor func indexesEverySave() async {
  let notebook = Notebook()
  for text in ["Leeks", "Peas"] { notebook.save("Soup", text: text) }
  await quiesce()
  let found = await notebook.search(for: "leeks") + notebook.search(for: "peas")
  #expect(found == ["Soup", "Soup"], "The second save came while the first was being indexed.")
}
