// Moves the synchronous call into a concurrent function, as the next module teaches.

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
      avatar = await scaled(photo)
      showAvatar()
    }
  }

  @concurrent private func scaled(_ photo: Picture) async -> Picture {
    thumbnailer.thumbnail(of: photo, width: 120)
  }

  private func showAvatar() {
    guard let avatar else { return }
    screen.display("\(avatar.name) at \(avatar.width) px")
  }
}
