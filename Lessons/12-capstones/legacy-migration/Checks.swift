import Interleaving
import StandIns
import Testing

/// Submits the receipts in one go, as an old caller would, and returns how each one ended.
private func outcomes(of texts: [String], from spooler: PrintSpooler) async -> [String] {
  let outcomes = Shared<[String]>([])
  for text in texts {
    spooler.submit(text) { didPrint in outcomes.change { $0.append("\(text) \(didPrint ? "printed" : "failed")") } }
  }
  await quiesce()
  withExtendedLifetime(spooler) {}
  return outcomes.value
}

private func submit(_ text: String, to spooler: PrintSpooler) { spooler.submit(text) { _ in } }

@Test("the printer gets one receipt at a time, whichever threads submit them", .slowMachine)
func printsOneAtATime() async {
  let gate = Gate()
  let printer = ReceiptPrinter(gate: gate)
  let spooler = PrintSpooler(printer: printer)
  // Two threads submit at the same moment.
  async let first: Void = submit("A", to: spooler)
  async let second: Void = submit("B", to: spooler)
  _ = await (first, second)
  await quiesce()
  gate.open()
  await quiesce()
  let mostAtOnce = printer.mostAtOnce
  #expect(
    mostAtOnce == 1, "An actor takes its next call whenever one is suspended. The old code waited for the report.")
  withExtendedLifetime(spooler) {}
}

@Test("receipts print and complete in the order of submission", .slowMachine)
func keepsTheOrder() async {
  let printer = ReceiptPrinter()
  let completions = await outcomes(of: ["A", "B"], from: PrintSpooler(printer: printer))
  let received = printer.received
  #expect(received == ["A", "B"], "A serial queue starts its blocks in order. Tasks on the pool make no such promise.")
  #expect(completions == ["A printed", "B printed"], "Each completion is called once, in the order of submission.")
}

@Test("a receipt is pending from submit until its completion", .slowMachine)
func countsPendingReceipts() async {
  let (gate, seenByCompletion) = (Gate(), Shared<Int?>(nil))
  let spooler = PrintSpooler(printer: ReceiptPrinter(gate: gate))
  spooler.submit("A") { _ in
    let count = spooler.pendingCount
    seenByCompletion.change { $0 = count }
  }
  let pendingAfterSubmit = spooler.pendingCount
  gate.open()
  await quiesce()
  let pendingInCompletion = seenByCompletion.value
  #expect(pendingAfterSubmit == 1, "The till reads the count straight after `submit`, before any task need have begun.")
  #expect(
    pendingInCompletion == 0, "The completion hides the spinner if nothing is pending, so its receipt must not be.")
}

@Test("completions are called on the main actor", .slowMachine)
func completesOnTheMainActor() async {
  let spooler = PrintSpooler(printer: ReceiptPrinter())
  spooler.submit("A") { _ in Signpost.mark("completion") }
  await quiesce()
  let calledOn = Signpost.places(of: "completion")
  #expect(calledOn == ["main actor"], "The old code called back on the main queue, and its callers update views.")
}

@Test("running out of paper fails one receipt, and the next goes on", .slowMachine)
func survivesAFailure() async {
  let spooler = PrintSpooler(printer: ReceiptPrinter(faults: ["A": .outOfPaper]))
  let completions = await outcomes(of: ["A", "B"], from: spooler).sorted()
  #expect(
    completions == ["A failed", "B printed"], "Out of paper is a receipt's last report. Something must act on it.")
  let stillPending = spooler.pendingCount
  #expect(stillPending == 0, "A receipt that has failed is done too, and must leave the count.")
}

@Test("a jam is not the end of a receipt", .slowMachine)
func waitsOutAJam() async {
  let spooler = PrintSpooler(printer: ReceiptPrinter(faults: ["A": .jammed]))
  let completions = await outcomes(of: ["A"], from: spooler)
  #expect(completions == ["A printed"], "The printer clears a jam by itself, and then reports again.")
}

@Test("a released spooler finishes its receipts, and then lets go of the printer", .slowMachine)
func drainsAndEnds() async {
  let (gate, printed) = (Gate(), Shared(0))
  weak var watched: ReceiptPrinter?
  do {
    let printer = ReceiptPrinter(gate: gate)
    let spooler = PrintSpooler(printer: printer)
    watched = printer
    for text in ["A", "B"] {
      spooler.submit(text) { didPrint in printed.accumulate { $0 += didPrint ? 1 : 0 } }
      await quiesce()
    }
  }
  await quiesce()
  let mostAtOnce = watched?.mostAtOnce ?? 0
  gate.open()
  await quiesce()
  let (printedCount, isPrinterStillHeld) = (printed.value, watched != nil)
  #expect(mostAtOnce <= 1, "Receipts that outlive the spooler still print one at a time.")
  #expect(printedCount == 2, "The old blocks kept the spooler alive, so closing the screen never lost a receipt.")
  #expect(!isPrinterStillHeld, "The spooler has no more to do, and a task is still waiting with the printer in hand.")
}

@Test("every receipt completes in turn, whenever it is submitted and whatever goes wrong", .slowMachine)
@MainActor func survivesAnyReceipts() async {
  await Scenario.check(size: 4) { scenario in
    let printer = ReceiptPrinter(faults: ["a long receipt": .outOfPaper, "a creased receipt": .jammed])
    let (spooler, completed) = (PrintSpooler(printer: printer), Shared<[String]>([]))
    var due: [String] = []
    scenario.event("the till submits", .values("a receipt", "a long receipt", "a creased receipt"), atMost: 3) { text in
      let number = due.count + 1
      due.append("\(number) \(text == "a long receipt" ? "failed" : "printed")")
      spooler.submit(text) { didPrint in completed.change { $0.append("\(number) \(didPrint ? "printed" : "failed")") }
      }
    }
    scenario.invariant {
      let (completions, pendingCount) = (completed.value, spooler.pendingCount)
      #expect(printer.mostAtOnce == 1, "The printer gets one receipt at a time.")
      #expect(completions == Array(due.prefix(Simulation.scene.answered.count)), "Each completes once, in its turn.")
      #expect(pendingCount == due.count - completions.count, "Each receipt is pending until its completion.")
      #expect(pendingCount == 0 || !Simulation.scene.inFlight.isEmpty, "A receipt is waiting, and the printer is idle.")
    }
  }
}

@Test("a long queue loses no receipt")
func keepsABacklog() async {
  let (gate, printed) = (Gate(), Shared(0))
  let spooler = PrintSpooler(printer: ReceiptPrinter(gate: gate))
  for _ in 1...2500 { spooler.submit("A") { _ in printed.change { $0 += 1 } } }
  let pendingCount = spooler.pendingCount
  gate.open()
  let receiptsLost = await BacklogProbe.shortfall(of: 2500) { printed.value }
  #expect(pendingCount == 2500, "Each receipt is pending, even if another has the same text.")
  #expect(receiptsLost == 0, "The old queue had no limit. A buffer with one drops what does not fit.")
}

@Test("a completion sees the receipts behind it, and may submit another", .slowMachine)
func countsFromACompletion() async {
  let (gate, seen) = (Gate(), Shared<[Int]>([]))
  let spooler = PrintSpooler(printer: ReceiptPrinter(gate: gate))
  let note: @Sendable () -> Void = {
    let pending = spooler.pendingCount
    seen.change { $0.append(pending) }
  }
  spooler.submit("A") { _ in note() }
  spooler.submit("B") { _ in
    note()
    spooler.submit("C") { _ in note() }
  }
  gate.open()
  await quiesce()
  spooler.submit("D") { _ in note() }
  await quiesce()
  let counts = seen.value
  #expect(counts == [1, 0, 0, 0], "Each completion finds exactly the later receipts pending.")
}
