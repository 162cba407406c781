// Hops back for each use of the cache, so even a hit goes to the pool and back.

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
    if let cached = await cache[data] { return cached }
    let picture = PictureDecoder.decode(data)
    await MainActor.run { cache[data] = picture }
    return picture
  }
}
