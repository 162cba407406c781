// Keeps the cache in a main-actor method, which calls a concurrent one on a miss.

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
    let picture = await Self.decodeOnThePool(data)
    cache[data] = picture
    return picture
  }

  @concurrent private static func decodeOnThePool(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
