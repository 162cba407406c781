// Stops the camera from a task, and the camera is only a switch. The next scanner has started it by then.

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
    Task { @MainActor [camera] in camera.stop() }
  }
}
