import Interleaving
import StandIns
import Testing

private let replies: [String: String] = ["/places/1": "Nîmes,Oslo", "/places/2": "Porto"]

@Test("the list grows by a page at a time", .slowMachine)
@MainActor func listGrows() async throws {
  let (list, network) = (PlaceList(), Network(replies: replies))
  try await list.scrolledToEnd(network: network)
  try await list.scrolledToEnd(network: network)
  let rows = list.rows
  #expect(rows == ["nimes", "oslo", "porto"], "Each scroll to the end adds the next page.")
}

@Test("the background job stays off the main actor", .slowMachine)
func jobStaysOffMain() async throws {
  let names = try await downloadForOfflineUse(pages: 2, network: Network(replies: replies))
  #expect(names == ["nimes", "oslo", "porto"], "The job asked for two pages.")
  let millisecondsOnMainActor = Int(mainActorLoad.blocked / .milliseconds(1))
  #expect(millisecondsOnMainActor == 0, "A library should not make every caller do its work on the main actor.")
}

@Test("each page is listed once, whichever scrolls overlap or fail", .slowMachine)
@MainActor func listsEachPageOnce() async {
  await Scenario.check(size: 4) { scenario in
    let list = PlaceList()
    let network = Network(replies: Dictionary(uniqueKeysWithValues: (1...30).map { ("/places/\($0)", "p\($0)") }))
    scenario.call("scroll to the end") {
      let before = list.rows.count
      try await list.scrolledToEnd(network: network)
      #expect(list.rows.count > before || Task.isCancelled, "A scroll that returns has seen the list grow.")
    }
    scenario.invariant {
      let rows = list.rows
      #expect(rows == rows.indices.map { "p\($0 + 1)" }, "No page is listed twice, or skipped.")
    }
  }
}
