import Interleaving
import Testing

private let artists: [String] = ["Paul Cézanne", "Joan Miró", "Frida Kahlo"]

@Test("indexing does not use the main actor", .everySchedule)
func indexesElsewhere() async {
  await ArtistSearch().load(artists)
  await settle()
  let millisecondsOnMainActor = Int(mainActorLoad.blocked / .milliseconds(1))
  #expect(millisecondsOnMainActor == 0, "The main actor did 1 ms of work for every name. The real list has 20,000.")
}

@Test("a search ignores case, accents and spaces", .everySchedule)
func findsArtists() async {
  let search = ArtistSearch()
  await search.load(artists)
  let found = ["paul cezanne", "JOANMIRÓ", "Monet"].map { search.artist(matching: $0) ?? "nobody" }
  #expect(found == ["Paul Cézanne", "Joan Miró", "nobody"], "The index and the query need the same kind of key.")
}
