// Remembers only the latest picture, so scrolling back loads the earlier ones again.

import StandIns

final class ImageCache {
  private var pictures: [String: Picture] = [:]
  private let load: (String) -> Picture

  init(load: @escaping (String) -> Picture) {
    self.load = load
  }

  func picture(named name: String) -> Picture {
    if let cached = pictures[name] { return cached }
    let picture = load(name)
    pictures = [name: picture]
    return picture
  }
}
