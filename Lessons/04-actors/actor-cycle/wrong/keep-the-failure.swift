// Keeps the task of a sign-in that failed, so every later call gets the old error.

import StandIns

struct Profile: Equatable {
  let name: String
  let features: String
}

actor Session {
  private var signingIn: Task<Profile, any Error>?
  private let network: Network
  private let flags: FeatureFlags

  init(network: Network) {
    self.network = network
    flags = FeatureFlags(network: network)
  }

  func profile() async throws -> Profile {
    if let signingIn { return try await signingIn.value }
    let task = Task {
      let name = try await network.get("/me")
      let features = try await flags.features(for: name)
      return Profile(name: name, features: features)
    }
    signingIn = task
    return try await task.value
  }
}

actor FeatureFlags {
  private var loading: Task<String, any Error>?
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  // The caller passes in what it knows, so there is no need to call back and ask.
  func features(for name: String) async throws -> String {
    if let loading { return try await loading.value }
    let task = Task {
      try await network.get("/features/\(name)")
    }
    loading = task
    return try await task.value
  }
}
