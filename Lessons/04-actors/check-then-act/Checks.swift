import Interleaving
import Testing

@Test("a name goes to exactly one player", .slowMachine, .needsExplorer)
func givesANameToOnePerson() async {
  let registry = NameRegistry()
  // Each player is at a different desk, so only the registry can decide between them.
  async let first = SignUpDesk(registry: registry).signUp(1, as: "ace")
  async let second = SignUpDesk(registry: registry).signUp(2, as: "ace")
  let replies = await [1: first, 2: second]
  let welcomed = replies.filter(\.value).keys.sorted()
  #expect(welcomed.count == 1, "Exactly one of the two players may be told that the name is theirs.")
  guard welcomed.count == 1 else { return }
  let owner = await registry.owner(of: "ace")
  #expect(owner == welcomed.first, "The name must belong to the player who was welcomed.")
}

@Test("different names do not get in each other's way", .slowMachine)
func allowsDifferentNames() async {
  let desk = SignUpDesk(registry: NameRegistry())
  async let first = desk.signUp(1, as: "ace")
  async let second = desk.signUp(2, as: "bolt")
  let replies = await [first, second]
  #expect(replies == [true, true], "Both names were free.")
}

@Test("a name that is taken stays with its owner", .slowMachine)
func refusesATakenName() async {
  let registry = NameRegistry()
  _ = await SignUpDesk(registry: registry).signUp(1, as: "ace")
  let welcomedSecond = await SignUpDesk(registry: registry).signUp(2, as: "ace")
  let owner = await registry.owner(of: "ace")
  #expect(!welcomedSecond, "The name was taken, at another desk.")
  #expect(owner == 1, "A refused sign-up must change nothing.")
}

@Test("each name has one owner, whichever sign-ups overlap", .slowMachine)
func survivesAnySignUps() async {
  await Scenario.check(size: 7, callsAgain: false) { scenario in
    let (registry, players) = (NameRegistry(), Shared(0))
    let (desk, winners) = (SignUpDesk(registry: registry), Shared<[String: [Int]]>([:]))
    scenario.call("sign up as", .keys("ace", "bolt")) { name in
      let player = players.change {
        $0 += 1
        return $0 - 1
      }
      let isWelcome = await desk.signUp(player, as: name)
      guard isWelcome || !Task.isCancelled else {
        let owner = await registry.owner(of: name)
        return #expect(owner != player, "This player was refused, and owns the name.")
      }
      winners.accumulate { $0[name, default: []] += isWelcome ? [player] : [] }
    }
    scenario.atRest {
      for (name, welcomed) in winners.value {
        let owner = await registry.owner(of: name)
        #expect(owner != nil && welcomed == [owner!], "Exactly one player is welcomed as \(name), and owns that name.")
      }
    }
  }
}
