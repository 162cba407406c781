// Lets several threads use the dictionary at once.

import StandIns

final class CoverView {
  nonisolated(unsafe) private var cache: [String: Picture] = [:]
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
    if let cached = cache[data] { return cached }
    let picture = PictureDecoder.decode(data)
    cache[data] = picture
    return picture
  }
}
