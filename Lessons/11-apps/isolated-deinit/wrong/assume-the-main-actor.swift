// Assumes that the last release is on the main actor, and traps when it is not.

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

  deinit {
    MainActor.assumeIsolated { camera.stop() }
  }
}
