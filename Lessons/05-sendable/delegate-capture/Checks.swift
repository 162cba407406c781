import Interleaving
import StandIns
import Testing

@concurrent private func read(_ codes: [String], with scanner: BarcodeScanner) async { scanner.read(codes) }

@Test("codes that come faster than the screen are all kept", .everySchedule)
func keepsEveryCode() async {
  let till = Till()
  // The main actor is busy until the scanner has read both.
  BarcodeScanner(delegate: till).read(["milk", "eggs"])
  await settle()
  let receipt = till.receipt.sorted()
  #expect(receipt == ["eggs", "milk"], "By the time a task runs, the scanner has moved on. Each needs its own code.")
}

@Test("codes from the scanner's own thread arrive in order", .everySchedule)
func keepsTheOrder() async {
  let till = Till()
  await read(["milk", "eggs", "rice"], with: BarcodeScanner(delegate: till))
  await settle()
  let receipt = till.receipt
  #expect(receipt == ["milk", "eggs", "rice"], "The receipt must list the codes in the order they were scanned.")
}
