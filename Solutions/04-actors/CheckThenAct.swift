// An actor makes each call indivisible, not a series of calls. So the whole decision is one call.

actor NameRegistry {
  private var owners: [String: Int] = [:]

  func owner(of name: String) -> Int? {
    owners[name]
  }

  // No await separates the check from the change, so no other sign-up can come between them.
  func claim(_ name: String, for player: Int) -> Bool {
    guard owners[name] == nil else { return false }
    owners[name] = player
    return true
  }
}

struct SignUpDesk {
  let registry: NameRegistry

  /// Returns whether the player got the name.
  func signUp(_ player: Int, as name: String) async -> Bool {
    await registry.claim(name, for: player)
  }
}
