import Interleaving
import StandIns
import Testing

private let wordList = ["/french": "cat=chat,dog=chien"]

@Test("the very first lookup is translated", .everySchedule)
func translatesStraightAway() async throws {
  let book = try await Phrasebook(network: Network(replies: wordList))
  let translation = try await book.translate("cat")
  #expect(translation == "chat", "The list has this word, but the lookup did not wait for the list.")
  let unknown = try await book.translate("yak")
  #expect(unknown == "yak", "A word that the list does not have is given back as it is.")
}

@Test("the list is downloaded once", .everySchedule)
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

@Test("a failed download reaches a caller", .everySchedule)
func reportsAFailedDownload() async {
  let answer = try? await Phrasebook(network: Network(replies: [:])).translate("cat")
  #expect(answer == nil, "The initializer or the lookup must throw. An empty phrasebook looks like one that works.")
}

@Test("no lookup is answered after a failed download", .everySchedule)
func answersNothingWithoutTheList() async {
  guard let book = try? await Phrasebook(network: Network(replies: [:])) else { return }
  _ = try? await book.translate("cat")
  let answer = try? await book.translate("dog")
  #expect(answer == nil, "The list has still not loaded, so the second lookup must throw as the first did.")
}
