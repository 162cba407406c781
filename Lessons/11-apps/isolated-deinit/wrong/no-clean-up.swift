// Deletes the line that does not compile.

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
}
