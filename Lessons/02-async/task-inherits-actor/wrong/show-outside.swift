// Scales elsewhere, but shows the avatar before the task has begun.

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
    Task {
      avatar = await thumbnailer.prepareThumbnail(of: photo, width: 120)
    }
    showAvatar()
  }

  private func showAvatar() {
    guard let avatar else { return }
    screen.display("\(avatar.name) at \(avatar.width) px")
  }
}
