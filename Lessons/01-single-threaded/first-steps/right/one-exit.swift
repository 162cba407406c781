// Stores whatever it is about to return, found or loaded.

import StandIns

final class ImageCache {
  private var pictures: [String: Picture] = [:]
  private let load: (String) -> Picture

  init(load: @escaping (String) -> Picture) {
    self.load = load
  }

  func picture(named name: String) -> Picture {
    let picture = pictures[name] ?? load(name)
    pictures[name] = picture
    return picture
  }
}
