// A ticket scanner turns the shared camera on when its screen opens, and off when the screen is freed.
// Both types are on the main actor, and yet the `deinit` does not compile.
// Goal: closing a scanner stops the camera, without stopping it for the scanner that opens next.

/// The app has one. A new screen may start it before the old one has been freed, so it counts its users.
@MainActor final class Camera {
  private var users: Int = 0

  var isRunning: Bool { users > 0 }

  func start() { users += 1 }
  func stop() { users = max(users - 1, 0) }
}

@MainActor final class TicketScanner {
  private let camera: Camera

  init(camera: Camera) {
    self.camera = camera
    camera.start()
  }

  // TODO: Stop the camera safely, wherever the last reference is released.
  deinit {
    camera.stop()
  }
}
