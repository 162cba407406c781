// Takes @concurrent off again, and so brings back the stutter.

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

  private func decode(_ data: String) async -> Picture {
    if let cached = cache[data] { return cached }
    let picture = PictureDecoder.decode(data)
    cache[data] = picture
    return picture
  }
}
