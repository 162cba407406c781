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
    #expect(battery == reports.last, "The reports were \(reports), and the last of them is the one to keep.")
  }
}

@Test("the last report is kept however many come while the main actor is busy")
@MainActor func keepsTheLastOfABurst() async {
  let inspection = Inspection()
  let (delegate, done): (any ScannerDelegate, _) = (inspection, Shared(false))
  Task.detached {
    for percent in Array(repeating: 50, count: 1200) + [7] { delegate.scannerBatteryChanged(to: percent) }
    done.change { $0 = true }
  }
  for _ in 1...100 where !done.value { Simulation.work(for: .milliseconds(100), "scroll") }
  let isBehind = await BacklogProbe.shortfall(of: 1) { inspection.battery == 7 ? 1 : 0 } > 0
  #expect(!isBehind, "You may drop older reports when too many wait, but never the newest.")
}
