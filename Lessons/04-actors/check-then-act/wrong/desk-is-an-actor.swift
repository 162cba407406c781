// Makes the caller an actor too. It still lets another sign-up in at each await.

actor NameRegistry {
  private var owners: [String: Int] = [:]

  func owner(of name: String) -> Int? {
    owners[name]
  }

  func assign(_ name: String, to player: Int) {
    owners[name] = player
  }
}

actor SignUpDesk {
  let registry: NameRegistry

  init(registry: NameRegistry) {
    self.registry = registry
  }

  /// Returns whether the player got the name.
  func signUp(_ player: Int, as name: String) async -> Bool {
    guard await registry.owner(of: name) == nil else { return false }
    await registry.assign(name, to: player)
    return true
  }
}
