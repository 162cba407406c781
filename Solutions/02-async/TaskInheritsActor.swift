// A task started on the main actor runs on the main actor, later. It leaves only by awaiting something that does.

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
      // The thumbnailer works elsewhere, and this task is suspended until it has finished.
      avatar = await thumbnailer.prepareThumbnail(of: photo, width: 120)
      // What needs the result goes inside the task, after the await.
      showAvatar()
    }
  }

  private func showAvatar() {
    guard let avatar else { return }
    screen.display("\(avatar.name) at \(avatar.width) px")
  }
}
