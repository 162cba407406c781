import Interleaving
import Testing

@concurrent private func release(_ holder: Shared<TicketScanner?>) async {
  _ = holder.change { $0.take() }
}

@Test("the camera runs while the scanner exists, and no longer", .everySchedule)
@MainActor func stopsTheCamera() async {
  let camera = Camera()
  var scanner: TicketScanner? = TicketScanner(camera: camera)
  await settle()
  #expect(camera.isRunning, "An open scanner needs the camera.")
  withExtendedLifetime(scanner) {}
  scanner = nil
  await settle()
  #expect(!camera.isRunning, "The scanner has gone, and the camera's light is still on.")
}

@Test("closing one scanner does not stop the next", .everySchedule)
@MainActor func sparesTheNextScanner() async {
  let camera = Camera()
  var scanner: TicketScanner? = TicketScanner(camera: camera)
  scanner = nil
  scanner = TicketScanner(camera: camera)
  await settle()
  #expect(camera.isRunning, "The first scanner's clean-up ran late, after the second had started the camera.")
  withExtendedLifetime(scanner) {}
}

@Test("the last reference may be released off the main actor", .everySchedule)
@MainActor func survivesABackgroundRelease() async {
  let camera = Camera()
  let holder = Shared<TicketScanner?>(nil)
  holder.change { $0 = TicketScanner(camera: camera) }
  await release(holder)
  await settle()
  #expect(!camera.isRunning, "A background task let go of the scanner last. The camera must still stop.")
}
