// A plain deinit runs wherever the last reference goes. An isolated one runs on the class's actor.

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

  // Released on the main actor, this runs at once. Released elsewhere, it is sent to the main actor.
  isolated deinit {
    camera.stop()
  }
}
