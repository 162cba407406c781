// Shows each cover when its decode ends, even if the user has skipped to another album by then.

import StandIns

final class CoverView {
  private var cache: [String: Picture] = [:]
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func showCover(_ data: String) async {
    // A hit is shown in this same turn, with no hop at all.
    if let cached = cache[data] { return screen.display(cached.name) }
    let picture = await decode(data)
    cache[data] = picture
    screen.display(picture.name)
  }

  @concurrent private func decode(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
