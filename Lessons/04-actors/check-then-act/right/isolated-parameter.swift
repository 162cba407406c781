// Runs both calls in one turn, from a function that is isolated to the registry.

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
    await claim(name, for: player, in: registry)
  }

  private func claim(_ name: String, for player: Int, in registry: isolated NameRegistry) -> Bool {
    guard registry.owner(of: name) == nil else { return false }
    registry.assign(name, to: player)
    return true
  }
}
