// Two callers overlap and /me fails. Only the first hears of it: the second waits for ever, and so does every later
// caller.

import StandIns

struct Profile: Equatable {
  let name: String
  let features: String
}

actor Session {
  private var cached: Profile?
  private var isSigningIn = false
  private var waiters: [CheckedContinuation<Profile, Never>] = []
  private let network: Network
  private let flags: FeatureFlags

  init(network: Network) {
    self.network = network
    flags = FeatureFlags(network: network)
  }

  func profile() async throws -> Profile {
    if let cached { return cached }
    if isSigningIn { return await withCheckedContinuation { waiters.append($0) } }
    isSigningIn = true
    let name = try await network.get("/me")
    let profile = Profile(name: name, features: try await flags.features(for: name))
    cached = profile
    for waiter in waiters { waiter.resume(returning: profile) }
    waiters = []
    return profile
  }
}

actor FeatureFlags {
  private var loading: Task<String, any Error>?
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func features(for name: String) async throws -> String {
    if let loading { return try await loading.value }
    let task = Task {
      try await network.get("/features/\(name)")
    }
    loading = task
    return try await task.value
  }
}
