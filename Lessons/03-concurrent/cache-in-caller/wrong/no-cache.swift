// Cuts the tie by giving up the cache.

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
    let picture = await decode(data)
    // The user may have skipped to another album meanwhile.
    if data == playing { screen.display(picture.name) }
  }

  @concurrent private func decode(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
