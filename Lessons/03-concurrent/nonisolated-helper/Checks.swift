import Interleaving
import Testing

private let artists: [String] = ["Paul Cézanne", "Joan Miró", "Frida Kahlo"]

@Test("indexing does not use the main actor", .slowMachine)
func indexesElsewhere() async {
  await ArtistSearch().load(artists)
  await quiesce()
  let millisecondsOnMainActor = Int(mainActorLoad.blocked / .milliseconds(1))
  #expect(millisecondsOnMainActor == 0, "The main actor did 1 ms of work for every name. The real list has 20,000.")
}

@Test("a search ignores case, accents and spaces", .slowMachine)
func findsArtists() async {
  let search = ArtistSearch()
  await search.load(artists)
  let found = ["paul cezanne", "JOANMIRÓ", "Monet"].map { search.artist(matching: $0) ?? "nobody" }
  #expect(found == ["Paul Cézanne", "Joan Miró", "nobody"], "The index and the query need the same kind of key.")
}

@Test("a new list replaces the old, and a search sees it at once", .slowMachine)
func followsTheLatestList() async {
  let search = ArtistSearch()
  var found: [String] = []
  for list in [artists, ["Käthe Kollwitz"], []] {
    await search.load(list)
    found += ["Frida Kahlo", "KATHE kollwitz"].map { search.artist(matching: $0) ?? "nobody" }
  }
  let expected = ["Frida Kahlo", "nobody", "nobody", "Käthe Kollwitz", "nobody", "nobody"]
  #expect(found == expected, "When `load` returns, the index has the names that it was given, and no others.")
}
