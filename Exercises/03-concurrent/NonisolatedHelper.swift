// A museum guide ignores case, accents and spaces when it searches for an artist.
// One helper makes the key, both for what the visitor types and for the thousands of names in the index.
// Goal: make it compile. Indexing must not use the main actor, and `artist(matching:)` stays synchronous.

import StandIns

// TODO: Make this usable from both of its callers, each in its own place.
func searchKey(for text: String) -> String {
  TextFolding.fold(text).filter { $0 != " " }
}

final class ArtistSearch {
  private var index: [String: String] = [:]

  func load(_ artists: [String]) async {
    index = await makeIndex(of: artists)
  }

  /// Called on each keystroke.
  func artist(matching text: String) -> String? {
    index[searchKey(for: text)]
  }

  @concurrent private func makeIndex(of artists: [String]) async -> [String: String] {
    var index: [String: String] = [:]
    for artist in artists {
      let key = searchKey(for: artist)
      index[key] = artist
    }
    return index
  }
}
