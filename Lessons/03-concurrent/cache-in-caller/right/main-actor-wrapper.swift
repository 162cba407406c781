// Keeps the cache in a main-actor method, which calls a concurrent one on a miss.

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

  private func decode(_ data: String) async -> Picture {
    if let cached = cache[data] { return cached }
    let picture = await Self.decodeOnThePool(data)
    cache[data] = picture
    return picture
  }

  @concurrent private static func decodeOnThePool(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
