import Interleaving
import Testing

/// Synchronous on purpose: a till cannot wait.
private func take(from numbers: OrderNumbers) -> Int { numbers.next() }

@Test("two tills never get the same number", .slowMachine, .needsExplorer)
func numbersAreUnique() async {
  let numbers = OrderNumbers()
  async let first = take(from: numbers)
  async let second = take(from: numbers)
  let given = await [first, second].sorted()
  #expect(given == [1, 2], "Two orders need 1 and 2. They may not get the same number, or skip one.")
}

@Test("numbers count up from one", .slowMachine)
func countsUp() async {
  let numbers = OrderNumbers()
  let given = [take(from: numbers), take(from: numbers), take(from: numbers)]
  let latest = numbers.latest
  #expect(given == [1, 2, 3], "Each number is one more than the last.")
  #expect(latest == 3, "`latest` is the number that was given out last.")
}

@Test("tills that overlap act as if they had come one at a time", .slowMachine)
func actsOneAtATime() async {
  await Scenario.check(model: 0, cancellations: 0, size: 7) { scenario in
    let numbers = OrderNumbers()
    scenario.call("take a number") {
      take(from: numbers)
    } model: { latest in
      latest += 1
      return latest
    }
    scenario.call("read the latest") {
      numbers.latest
    } model: {
      $0
    }
    scenario.observe("the latest") {
      numbers.latest
    } model: {
      $0
    }
  }
}
