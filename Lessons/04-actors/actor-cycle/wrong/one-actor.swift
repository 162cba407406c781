// Puts both types on one actor, in the belief that two actors deadlock by calling each other.

import StandIns

struct Profile: Equatable {
  let name: String
  let features: String
}

@MainActor final class Session {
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
        let features = try await flags.features(for: self)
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

@MainActor final class FeatureFlags {
  private var loading: Task<String, any Error>?
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func features(for session: Session) async throws -> String {
    if let loading { return try await loading.value }
    let task = Task {
      do {
        let name = try await session.profile().name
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
