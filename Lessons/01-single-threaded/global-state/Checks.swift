import Interleaving
import Testing

@Test("each ticket has the next number", .slowMachine)
@MainActor func numbersGoUp() async throws {
  let tickets = [await Till.nextTicket(), await Till.nextTicket()]
  let numbers = tickets.compactMap { $0.hasPrefix("Harbour ") ? Int($0.dropFirst("Harbour ".count)) : nil }
  try #require(numbers.count == 2, "A ticket has the branch and a number, as in Harbour 7.")
  let step = numbers[1] - numbers[0]
  #expect(step == 1, "Each order needs its own number, one higher than the last.")
}

@Test("the footer can be printed from any thread", .slowMachine)
func footerWorksAnywhere() {
  let footer = Till.receiptFooter()
  #expect(footer == "Thank you for visiting Harbour", "The footer names the branch.")
}

@Test("the numbers keep going up, whatever else is printed", .slowMachine)
@MainActor func keepsCounting() async {
  var numbers: [Int] = []
  for _ in 1...300 {
    numbers.append(Int(await Till.nextTicket().dropFirst("Harbour ".count)) ?? 0)
    _ = Till.receiptFooter()
  }
  let steps = Set(zip(numbers, numbers.dropFirst()).map { $1 - $0 })
  #expect(steps == [1], "Every ticket is one higher than the last, all day long.")
}
