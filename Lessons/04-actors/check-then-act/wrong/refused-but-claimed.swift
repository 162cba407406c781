// A caller is cancelled during its sign-up. It is told no, and owns the name.

actor NameRegistry {
  private var owners: [String: Int] = [:]

  func owner(of name: String) -> Int? {
    owners[name]
  }

  func claim(_ name: String, for player: Int) -> Bool {
    guard owners[name] == nil else { return false }
    owners[name] = player
    return true
  }
}

struct SignUpDesk {
  let registry: NameRegistry

  func signUp(_ player: Int, as name: String) async -> Bool {
    let isClaimed = await registry.claim(name, for: player)
    guard !Task.isCancelled else { return false }
    return isClaimed
  }
}
