import Interleaving
import StandIns
import Testing

@concurrent private func read(_ codes: [String], with scanner: BarcodeScanner) async { scanner.read(codes) }

@Test("codes that come faster than the screen are all kept", .slowMachine)
func keepsEveryCode() async {
  let till = Till()
  // The main actor is busy until the scanner has read both.
  BarcodeScanner(delegate: till).read(["milk", "eggs"])
  await quiesce()
  let receipt = till.receipt.sorted()
  #expect(receipt == ["eggs", "milk"], "By the time a task runs, the scanner has moved on. Each needs its own code.")
}

@Test("codes from the scanner's own thread arrive in order", .slowMachine)
func keepsTheOrder() async {
  let till = Till()
  await read(["milk", "eggs", "rice"], with: BarcodeScanner(delegate: till))
  await quiesce()
  let receipt = till.receipt
  #expect(receipt == ["milk", "eggs", "rice"], "The receipt must list the codes in the order they were scanned.")
}

@Test("a whole trolley is kept in order, with its repeats")
func keepsALongReceipt() async {
  let (till, codes) = (Till(), ["milk", "milk", ""] + (1...1500).map { "\($0)" })
  BarcodeScanner(delegate: till).read(codes)
  _ = await BacklogProbe.shortfall(of: codes.count) { till.receipt.count }
  let isComplete = till.receipt == codes
  #expect(isComplete, "The main actor was busy for 1,503 scans, and two were of the same item. Each one counts.")
}
