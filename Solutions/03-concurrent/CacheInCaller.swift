// The caller is on the main actor already, so it can use the cache for nothing. Only the slow step leaves.

import StandIns

final class CoverView {
  private var cache: [String: Picture] = [:]
  private var playing: String?
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func showCover(_ data: String) async {
    playing = data
    // A hit is shown in this same turn, with no hop at all.
    if let cached = cache[data] { return screen.display(cached.name) }
    let picture = await decode(data)
    cache[data] = picture
    // The user may have skipped to another album meanwhile.
    if data == playing { screen.display(picture.name) }
  }

  @concurrent private func decode(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
