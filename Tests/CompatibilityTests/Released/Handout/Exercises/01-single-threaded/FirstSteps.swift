// A contact list shows a photo in each row, and keeps the photos in a cache.
// Scrolling stutters, because a row loads its photo again every time it appears.
// Goal: load each picture once. Edit this file and save it, and the checks run again.

import StandIns

final class ImageCache {
  private var pictures: [String: Picture] = [:]
  private let load: (String) -> Picture

  init(load: @escaping (String) -> Picture) {
    self.load = load
  }

  func picture(named name: String) -> Picture {
    if let cached = pictures[name] { return cached }
    // TODO: Make the next request for this name find the picture in the cache.
    let picture = load(name)
    return picture
  }
}
