// All of this runs on the main actor, one call at a time, so a plain dictionary is a safe cache.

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
    // Nothing else can touch the dictionary between the look-up above and this line.
    pictures[name] = picture
    return picture
  }
}
