import Interleaving
import Testing

@Test("typesetting drops no frames", .slowMachine)
func dropsNoFrames() async {
  let export = CookbookExport { _ in }
  export.unticked = ["stew"]
  let titles = await export.export(["soup", "stew", "tart"]).map(\.title)
  #expect(titles == ["soup", "tart"], "Stew was unticked before the export began.")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The main actor was typesetting, and could not draw.")
}

@Test("a recipe can be unticked during the export", .slowMachine)
func followsLateChanges() async {
  var finished: [String] = []
  weak var running: CookbookExport?
  let export = CookbookExport { recipe in
    finished.append(recipe)
    if recipe == "soup" { running?.unticked = ["tart"] }
  }
  running = export
  let titles = await export.export(["soup", "stew", "tart"]).map(\.title)
  #expect(titles == ["soup", "stew"], "The user unticked tart during the export, before its turn had come.")
  #expect(finished == ["soup", "stew"], "Progress is reported for each page, and an unticked recipe takes no work.")
}

@Test("the very next recipe can still be unticked", .slowMachine)
func asksAtEachTurn() async {
  weak var running: CookbookExport?
  let export = CookbookExport { _ in running?.unticked = ["stew"] }
  running = export
  let titles = await export.export(["soup", "stew"]).map(\.title)
  #expect(titles == ["soup"], "Stew was unticked just before its turn. An answer from one recipe ago is out of date.")
}

@Test("a recipe can be ticked again, and may be listed twice", .slowMachine)
func followsEveryChange() async {
  weak var running: CookbookExport?
  let export = CookbookExport { _ in running?.unticked = ["pie"] }
  (running, export.unticked) = (export, ["stew"])
  let titles = await export.export(["soup", "pie", "stew", "soup"]).map(\.title)
  #expect(titles == ["soup", "stew", "soup"], "Stew was ticked again before its turn, and only pie was unticked.")
  export.unticked = []
  let again = await [export.export([]), export.export(["pie"])].map { $0.map(\.title) }
  #expect(again == [[], ["pie"]], "Each export starts afresh.")
}

@Test("progress is reported after the work, not before", .slowMachine)
func reportsAfterTheWork() async {
  let start = ContinuousClock.now
  var elapsed = Duration.zero
  _ = await CookbookExport { _ in elapsed = .now - start }.export(["soup"])
  #expect(elapsed >= .milliseconds(2), "`didFinish` was called before its page had been typeset.")
}
