// While "hejira" is being decoded, the user goes back to "blue", which is cached. The busy flag turns the call away,
// and blue is never shown.

import StandIns

final class CoverView {
  private var cache: [String: Picture] = [:]
  private var isDecoding = false
  private let screen: Screen

  init(screen: Screen) {
    self.screen = screen
  }

  func showCover(_ data: String) async {
    guard !isDecoding else { return }
    if let cached = cache[data] { return screen.display(cached.name) }
    isDecoding = true
    let picture = await decode(data)
    isDecoding = false
    cache[data] = picture
    screen.display(picture.name)
  }

  @concurrent private func decode(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
