// Waiting goes one way: the session waits for the flags, and the flags know nothing of the session.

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
      do {
        let name = try await network.get("/me")
        let features = try await flags.features(for: name)
        return Profile(name: name, features: features)
      } catch {
        signingIn = nil  // So that the next call tries again.
        throw error
      }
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
      do {
        return try await network.get("/features/\(name)")
      } catch {
        loading = nil  // So that the next call tries again.
        throw error
      }
    }
    loading = task
    return try await task.value
  }
}
