// A function that uses no isolated state needs no actor.

import StandIns

// It runs wherever it is called: on the main actor for a keystroke, and on the pool for the index.
nonisolated func searchKey(for text: String) -> String {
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
