// A profile page scales the user's new photo down to an avatar, in a task, "to keep it off the main thread".
// The page shows the photo at its full 4,000 pixels, and then freezes for a moment anyway.
// Goal: show only the scaled picture, and drop no frames.
// `Thumbnailer` has a synchronous `thumbnail(of:width:)` and an async `prepareThumbnail(of:width:)`.

import StandIns

final class ProfilePage {
  private var avatar: Picture?
  private let thumbnailer: Thumbnailer
  private let screen: Screen

  init(thumbnailer: Thumbnailer, screen: Screen) {
    self.thumbnailer = thumbnailer
    self.screen = screen
  }

  func photoPicked(_ photo: Picture) {
    avatar = photo
    // TODO: Scale the photo away from the main actor, and show it when it is ready.
    Task {
      avatar = thumbnailer.thumbnail(of: photo, width: 120)
    }
    showAvatar()
  }

  private func showAvatar() {
    guard let avatar else { return }
    screen.display("\(avatar.name) at \(avatar.width) px")
  }
}
