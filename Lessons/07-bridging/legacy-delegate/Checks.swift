import Interleaving
import StandIns
import Testing

@Test("a ticket is accepted once", .slowMachine)
@MainActor func refusesAUsedTicket() async {
  let inspection = Inspection()
  let delegate: any ScannerDelegate = inspection
  let answers = ["A1", "B2", "A1"].map(delegate.scannerShouldAccept)
  #expect(answers == [true, true, false], "A1 was scanned twice. The scanner cannot wait for an answer from a task.")
  await quiesce()
  let admitted = inspection.admitted.sorted()
  #expect(admitted == ["A1", "B2"], "Each accepted ticket is recorded.")
}

@Test("a battery report from the Bluetooth queue is shown", .slowMachine)
@MainActor func showsTheBattery() async {
  let inspection = Inspection()
  let delegate: any ScannerDelegate = inspection
  Simulation.callBack("Bluetooth queue") { delegate.scannerBatteryChanged(to: 15) }
  await quiesce()
  let battery = inspection.battery
  #expect(battery == 15, "The report comes on another thread, and has to reach the main actor.")
}

@Test("the last of several battery reports is the one shown", .slowMachine)
@MainActor func showsTheLatestBattery() async {
  let inspection = Inspection()
  let delegate: any ScannerDelegate = inspection
  for reports in [[15, 0], [5, 40, 39]] {
    Simulation.callBack("Bluetooth queue") { reports.forEach(delegate.scannerBatteryChanged) }
    await quiesce()
    let battery = inspection.battery
    #expect(battery == reports.last, "The reports were \(reports), and must reach the main actor in that order.")
  }
}
