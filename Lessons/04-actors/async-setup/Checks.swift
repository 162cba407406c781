import Interleaving
import StandIns
import Testing

private let wordList = ["/french": "cat=chat,dog=chien,cat=chat"]

@Test("the very first lookup is translated", .slowMachine)
func translatesStraightAway() async throws {
  let book = try await Phrasebook(network: Network(replies: wordList))
  let translation = try await book.translate("cat")
  #expect(translation == "chat", "The list has this word, but the lookup did not wait for the list.")
  let unknown = try await book.translate("yak")
  #expect(unknown == "yak", "A word that the list does not have is given back as it is.")
}

@Test("the list is downloaded once", .slowMachine)
func downloadsTheListOnce() async throws {
  let network = Network(replies: wordList)
  let book = try await Phrasebook(network: network)
  async let cat = book.translate("cat")
  async let dog = book.translate("dog")
  let words = try await [cat, dog]
  let downloads = network.requestCount(for: "/french")
  #expect(words == ["chat", "chien"], "Every lookup must wait for the list, not only the first.")
  #expect(downloads == 1, "Lookups that overlap must share one download.")
}

@Test("a failed download reaches a caller", .slowMachine)
func reportsAFailedDownload() async {
  let answer = try? await Phrasebook(network: Network(replies: [:])).translate("cat")
  #expect(answer == nil, "The initializer or the lookup must throw. An empty phrasebook looks like one that works.")
}

@Test("no lookup is answered after a failed download", .slowMachine)
func answersNothingWithoutTheList() async {
  guard let book = try? await Phrasebook(network: Network(replies: [:])) else { return }
  _ = try? await book.translate("cat")
  let answer = try? await book.translate("dog")
  #expect(answer == nil, "The list has still not loaded, so the second lookup must throw as the first did.")
}

@Test("every lookup waits for the list, or hears that it failed", .slowMachine)
func survivesAnyLookups() async {
  await Scenario.check(size: 4) { scenario in
    let book = Task { try await Phrasebook(network: Network(replies: wordList)) }
    scenario.call("look up cat") {
      do {
        let translation = try await book.value.translate("cat")
        #expect(translation == "chat", "This lookup was answered without the list.")
      } catch  where !Simulation.scene.failed.isEmpty {}
    }
    scenario.invariant {
      let downloads = Simulation.scene.answered.count + Simulation.scene.inFlight.count
      #expect(downloads <= 1, "Lookups share one download.")
    }
  }
}

@Test("an empty list is a list too", .slowMachine)
func acceptsAnEmptyList() async throws {
  let network = Network(replies: ["/french": ""])
  let book = try await Phrasebook(network: network)
  let words = try await [book.translate("cat"), book.translate("dog")]
  let downloads = network.requestCount(for: "/french")
  #expect(words == ["cat", "dog"] && downloads == 1, "The list has loaded, and has no words.")
}
