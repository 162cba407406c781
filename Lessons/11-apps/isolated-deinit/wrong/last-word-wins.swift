// The camera is a switch again, so an old scanner that goes late turns it off for the new one.

/// The app has one, which its screens use in turn.
@MainActor final class Camera {
  private(set) var isRunning: Bool = false

  func start() { isRunning = true }
  func stop() { isRunning = false }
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
