import Interleaving
import StandIns
import Testing

private let prices: [String: String] = ["/prices/milk": "120", "/prices/bread": "250"]

@Test("overlapping scans are both charged", .slowMachine)
func countsBothItems() async throws {
  let checkout = Checkout(network: Network(replies: prices))
  let milk = Task { try await checkout.scan("milk") }
  let bread = Task { try await checkout.scan("bread") }
  try await milk.value
  try await bread.value
  let receipt = checkout.receipt.sorted()
  #expect(receipt == ["bread", "milk"], "Every item that is scanned belongs on the receipt.")
  let total = checkout.total
  #expect(total == 370, "Milk at 120 and bread at 250 were scanned together.")
}

@Test("an unknown barcode changes nothing", .slowMachine)
func skipsUnknownItems() async throws {
  let checkout = Checkout(network: Network(replies: prices))
  try await checkout.scan("milk")
  try? await checkout.scan("smudge")
  let (receipt, total) = (checkout.receipt, checkout.total)
  #expect(receipt == ["milk"], "An item with no price does not go on the receipt.")
  #expect(total == 120, "Only the milk has a price.")
}

@Test("a scan that fails does not stop the next one", .slowMachine)
func carriesOnAfterAFailure() async {
  let checkout = Checkout(network: Network(replies: prices))
  try? await checkout.scan("smudge")
  try? await checkout.scan("milk")
  let total = checkout.total
  #expect(total == 120, "The milk has a price, whatever became of the scan before it.")
}

@Test("every scan is charged, even of the same item", .slowMachine)
func countsRepeatedItems() async throws {
  let checkout = Checkout(network: Network(replies: prices))
  let scans = ["milk", "bread", "milk"].map { barcode in Task { try await checkout.scan(barcode) } }
  for scan in scans { try await scan.value }
  let total = checkout.total
  #expect(total == 490, "Three scans overlapped: two bottles of milk at 120 each, and bread at 250.")
}

@Test("the total matches the receipt, whichever scans overlap, fail or are cancelled", .slowMachine)
func survivesAnyScans() async {
  await Scenario.check(size: 4) { scenario in
    let checkout = Checkout(network: Network(replies: prices))
    var scanned: [String] = []
    scenario.call("scan", .keys("milk", "bread")) { barcode in
      do { try await checkout.scan(barcode) } catch let failure as Network.Failure {
        #expect(failure.path == "/prices/\(barcode)", "This scan failed with the error of another item's look-up.")
        throw failure
      }
      scanned.append(barcode)
    }
    scenario.invariant {
      let (receipt, total) = (checkout.receipt.sorted(), checkout.total)
      #expect(receipt == scanned.sorted(), "The receipt has exactly the scans that succeeded: \(scanned).")
      #expect(total == receipt.map { $0 == "milk" ? 120 : 250 }.reduce(0, +), "The total is that of \(receipt).")
    }
  }
}
