// Adds the await that the compiler asks for, so each key is made on the main actor.

import StandIns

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
      let key = await searchKey(for: artist)
      index[key] = artist
    }
    return index
  }
}
