// Cuts the tie by giving up the cache.

import StandIns

final class CoverView {
  private var cache: [String: Picture] = [:]
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func showCover(_ data: String) async {
    let picture = await decode(data)
    screen.display(picture.name)
  }

  @concurrent private func decode(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
