// A game's server keeps its player names in an actor. Two people signed up as "ace" in the same
// instant, both were welcomed, and one of them later found a stranger's scores under that name.
// Goal: a name goes to exactly one player, and the reply tells each the truth.

actor NameRegistry {
  private var owners: [String: Int] = [:]

  func owner(of name: String) -> Int? {
    owners[name]
  }

  func assign(_ name: String, to player: Int) {
    owners[name] = player
  }
}

struct SignUpDesk {
  let registry: NameRegistry

  /// Returns whether the player got the name.
  func signUp(_ player: Int, as name: String) async -> Bool {
    // TODO: Never give one name to two players, however sign-ups overlap.
    guard await registry.owner(of: name) == nil else { return false }
    await registry.assign(name, to: player)
    return true
  }
}
