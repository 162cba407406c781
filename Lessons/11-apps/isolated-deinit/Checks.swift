import Interleaving
import Testing

@concurrent private func release(_ holder: Shared<TicketScanner?>) async {
  _ = holder.change { $0.take() }
}

@Test("the camera runs while the scanner exists, and no longer", .slowMachine)
@MainActor func stopsTheCamera() async {
  let camera = Camera()
  var scanner: TicketScanner? = TicketScanner(camera: camera)
  await quiesce()
  #expect(camera.isRunning, "An open scanner needs the camera.")
  withExtendedLifetime(scanner) {}
  scanner = nil
  await quiesce()
  #expect(!camera.isRunning, "The scanner has gone, and the camera's light is still on.")
}

@Test("closing one scanner does not stop the next", .slowMachine)
@MainActor func sparesTheNextScanner() async {
  let camera = Camera()
  var scanner: TicketScanner? = TicketScanner(camera: camera)
  scanner = nil
  scanner = TicketScanner(camera: camera)
  await quiesce()
  #expect(camera.isRunning, "The first scanner's clean-up ran late, after the second had started the camera.")
  withExtendedLifetime(scanner) {}
}

@Test("the last reference may be released off the main actor", .slowMachine)
@MainActor func survivesABackgroundRelease() async {
  let camera = Camera()
  let holder = Shared<TicketScanner?>(nil)
  holder.change { $0 = TicketScanner(camera: camera) }
  await release(holder)
  await quiesce()
  #expect(!camera.isRunning, "A background task let go of the scanner last. The camera must still stop.")
}

@Test("the camera runs while any scanner is open, wherever the older ones are released", .slowMachine)
@MainActor func survivesAnyReleases() async {
  await Scenario.check { scenario in
    let camera = Camera()
    var open: [Shared<TicketScanner?>] = [Shared(TicketScanner(camera: camera))]
    scenario.event("another scanner opens", atMost: 2) { open.append(Shared(TicketScanner(camera: camera))) }
    scenario.event("the oldest is released on the main actor") { if !open.isEmpty { open.removeFirst() } }
    scenario.event("the oldest is released in the background") {
      if !open.isEmpty { await release(open.removeFirst()) }
    }
    scenario.invariant {
      #expect(camera.isRunning == !open.isEmpty, "\(open.count) scanners are open. An older one's deinit may run late.")
    }
  }
}
