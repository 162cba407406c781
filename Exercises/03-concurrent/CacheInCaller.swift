// A music player shows the cover of the album that is playing, and caches the covers that it has decoded.
// `decode` was marked @concurrent to stop a stutter, and now it does not compile.
// Goal: decode away from the main actor, and show a cached cover at once, without suspending.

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

  // TODO: Cut this method's tie to the main actor, and keep the cache working.
  @concurrent private func decode(_ data: String) async -> Picture {
    if let cached = cache[data] { return cached }
    let picture = PictureDecoder.decode(data)
    cache[data] = picture
    return picture
  }
}
