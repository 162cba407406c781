// Lowers the priority, which does not change where the task runs.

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
    Task(priority: .background) {
      avatar = thumbnailer.thumbnail(of: photo, width: 120)
      showAvatar()
    }
  }

  private func showAvatar() {
    guard let avatar else { return }
    screen.display("\(avatar.name) at \(avatar.width) px")
  }
}
