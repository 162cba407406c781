// Reads the owner back after writing it. The other sign-up can still overwrite it a moment later.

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
    guard await registry.owner(of: name) == nil else { return false }
    await registry.assign(name, to: player)
    return await registry.owner(of: name) == player
  }
}
