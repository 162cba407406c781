import Interleaving
import Testing

@Test("a ticket is accepted once", .everySchedule)
@MainActor func refusesAUsedTicket() async {
  let inspection = Inspection()
  let delegate: any ScannerDelegate = inspection
  let answers = ["A1", "B2", "A1"].map(delegate.scannerShouldAccept)
  #expect(answers == [true, true, false], "A1 was scanned twice. The scanner cannot wait for an answer from a task.")
  await settle()
  let admitted = inspection.admitted.sorted()
  #expect(admitted == ["A1", "B2"], "Each accepted ticket is recorded.")
}

@Test("a battery report from the Bluetooth queue is shown", .everySchedule)
@MainActor func showsTheBattery() async {
  let inspection = Inspection()
  let delegate: any ScannerDelegate = inspection
  Simulation.callBack("Bluetooth queue") { delegate.scannerBatteryChanged(to: 15) }
  await settle()
  let battery = inspection.battery
  #expect(battery == 15, "The report comes on another thread, and has to reach the main actor.")
}
