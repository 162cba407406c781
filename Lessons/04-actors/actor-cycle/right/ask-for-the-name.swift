// Still calls back into the session, but for something that does not wait for the sign-in.

import StandIns

struct Profile: Equatable {
  let name: String
  let features: String
}

actor Session {
  private(set) var name = ""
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
        name = try await network.get("/me")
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

actor FeatureFlags {
  private var loading: Task<String, any Error>?
  private let network: Network

  init(network: Network) {
    self.network = network
  }

  func features(for session: Session) async throws -> String {
    if let loading { return try await loading.value }
    let task = Task {
      do {
        let name = await session.name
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
