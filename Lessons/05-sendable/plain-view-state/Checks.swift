import Interleaving
import StandIns
import Testing

@Test("each row has the search word in bold", .slowMachine)
@MainActor func highlightsTheWord() async {
  let view = ResultsView()
  await view.showResults(for: "soup")
  let soups = view.labels.map(\.rendered)
  #expect(soups == ["leek *soup*", "pea *soup*"], "The view must show each match, with the search word in bold.")
  await view.showResults(for: "apple")
  let apples = view.labels.map(\.rendered)
  #expect(apples == ["*apple* pie"], "A new search replaces the rows, and has its own word in bold.")
}

@Test("the search stays in the background", .slowMachine)
@MainActor func searchesInTheBackground() async {
  await ResultsView().showResults(for: "soup")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Going through the recipes is too slow for the main actor.")
}

@Test("a search that is repeated, or finds nothing, still replaces the rows", .slowMachine)
@MainActor func repeatsASearch() async {
  let view = ResultsView()
  var shown: [[String]] = []
  for word in ["soup", "pea", "rice", "soup"] {
    await view.showResults(for: word)
    shown.append(view.labels.map(\.rendered))
  }
  let soups = ["leek *soup*", "pea *soup*"]
  #expect(shown == [soups, ["*pea* soup"], [], soups], "Each search has its own rows, with only its own word in bold.")
}
