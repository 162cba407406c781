// A ticket scanner turns the shared camera on when its screen opens, and off when the screen is freed.
// Both types are on the main actor, and yet the `deinit` does not compile.
// Goal: closing a scanner stops the camera, without stopping it for the scanner that opens next.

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

  // TODO: Stop the camera safely, wherever the last reference is released.
  deinit {
    camera.stop()
  }
}
