import Interleaving
import Testing

@Test("a payment goes from the payer to the payee", .slowMachine)
func paysTheRightWay() async {
  let (ana, ben) = (Purse(id: 1, coins: 50), Purse(id: 2, coins: 20))
  let paid = [
    pay(10, from: ana, to: ben), pay(5, from: ben, to: ana), pay(99, from: ben, to: ana), pay(0, from: ben, to: ana),
  ]
  let purses = [ana.coins, ben.coins]
  #expect(purses == [45, 25], "Coins leave the payer, whichever purse is locked first.")
  #expect(paid == [true, true, false, true], "A payment succeeds exactly when the payer can cover it.")
}

@Test("two players can pay each other at the same moment", .slowMachine, .needsExplorer)
func oppositeTransfersFinish() async {
  let (ana, ben) = (Purse(id: 1, coins: 50), Purse(id: 2, coins: 20))
  async let first = pay(10, from: ana, to: ben)
  async let second = pay(5, from: ben, to: ana)
  let paid = await [first, second]
  let purses = [ana.coins, ben.coins]
  #expect(paid == [true, true], "Both players had enough. A busy lock is no reason to refuse.")
  #expect(purses == [45, 25], "Both payments must be made in full.")
}

@Test("a count never sees half of a trade", .slowMachine, .needsExplorer)
func neverShowsHalfATrade() async {
  let (ana, ben) = (Purse(id: 1, coins: 50), Purse(id: 2, coins: 20))
  async let paid = pay(10, from: ana, to: ben)
  async let counted = coins(in: ben, and: ana)
  let (_, total) = await (paid, counted)
  #expect(total == 70, "The count found coins in neither purse, or in both. A trade must be one step.")
}

@Test("trades finish whichever player is the richer", .slowMachine)
func finishesAsFortunesChange() async {
  // The purses start level and then change places, so coins give no order that all callers agree on.
  let (ana, ben) = (Purse(id: 1, coins: 20), Purse(id: 2, coins: 20))
  async let first = pay(10, from: ana, to: ben)
  async let others = [pay(5, from: ben, to: ana), pay(1, from: ben, to: ana)]
  _ = await (first, others)
  let purses = [ana.coins, ben.coins]
  #expect(purses == [16, 24], "All three payments must be made in full.")
}

@Test("the same coins cannot be spent twice", .slowMachine)
func neverOverdraws() async {
  let (ana, ben) = (Purse(id: 1, coins: 10), Purse(id: 2, coins: 0))
  async let first = pay(10, from: ana, to: ben)
  async let second = pay(10, from: ana, to: ben)
  _ = await (first, second)
  let purses = [ana.coins, ben.coins]
  #expect(purses == [0, 10], "Ana could cover one payment. Looking at her coins and taking them must be one step.")
}

@Test("paying yourself is refused", .slowMachine)
func refusesToPayOneself() async {
  let ana = Purse(id: 1, coins: 50)
  let (paid, total) = (pay(10, from: ana, to: ana), coins(in: ana, and: ana))
  #expect(!paid && total == 50, "One purse has one lock, and its coins neither move nor count twice.")
}

@Test("trades among three players act as if they had come one at a time", .slowMachine)
func actsOneAtATime() async {
  await Scenario.check(model: [10, 10, 0], cancellations: 0, size: 7, callsAgain: false) { scenario in
    let purses = [Purse(id: .max, coins: 10), Purse(id: -4, coins: 10), Purse(id: 0, coins: 0)]
    scenario.call("pay 10 from purse _ to the next", .values(1, 2, 3)) {
      pay(10, from: purses[$0 - 1], to: purses[$0 % 3])
    } model: { coins, payer in
      guard coins[payer - 1] >= 10 else { return false }
      coins[payer - 1] -= 10
      coins[payer % 3] += 10
      return true
    }
    scenario.call("count purses 2 and 1") {
      coins(in: purses[1], and: purses[0])
    } model: {
      $0[0] + $0[1]
    }
    scenario.observe("the purses") {
      purses.map(\.coins)
    } model: {
      $0
    }
  }
}

@Test("looking in one purse and then the other never sees half of a trade", .slowMachine)
func hidesHalfATradeFromPurses() async {
  for ids in [(1, 2), (2, 1)] {
    let (ana, ben) = (Purse(id: ids.0, coins: 10), Purse(id: ids.1, coins: 0))
    async let paid = pay(10, from: ana, to: ben)
    let seen = [ana.coins, ben.coins, ana.coins]
    _ = await paid
    #expect(seen[0] + seen[1] > 0 && seen[1] + seen[2] < 20, "The coins were in neither purse, or in both.")
  }
}

@Test("a count is right even when coins go there and back", .slowMachine)
func countsDuringARoundTrip() async {
  let (ana, ben) = (Purse(id: 1, coins: 10), Purse(id: 2, coins: 0))
  async let paid = [pay(10, from: ana, to: ben), pay(10, from: ben, to: ana)]
  let total = coins(in: ana, and: ben)
  _ = await paid
  #expect(total == 10, "Reading twice and getting the same proves nothing: it can change back.")
}
