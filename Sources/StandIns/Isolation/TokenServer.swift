import Interleaving

/// Stands in for an OAuth server that rotates its refresh tokens: each one works once.
public final class TokenServer: Sendable {
  public struct Grant: Sendable, Equatable {
    public let accessToken: String
    public let refreshToken: String
  }

  public enum Failure: Error, Equatable {
    /// The request did not arrive, so its token is still good.
    case offline
    case tokenAlreadyUsed
  }

  private struct State {
    var grants: Int = 0
    var outages: Int
  }

  /// The token that a session starts with.
  public static let firstRefreshToken: String = "refresh-0"

  private let state: Shared<State>

  /// - Parameter outages: How many of the first requests fail as `offline`.
  public init(outages: Int = 0) { state = Shared(State(outages: outages)) }

  /// Spends the token, and suspends until the next pair arrives. Access tokens are "access-1", "access-2" and so on.
  @concurrent public func refresh(using token: String) async throws -> Grant {
    let reply: Result<Grant, Failure> = state.change { state in
      guard state.outages == 0 else {
        state.outages -= 1
        return .failure(.offline)
      }
      guard token == "refresh-\(state.grants)" else { return .failure(.tokenAlreadyUsed) }
      state.grants += 1
      return .success(Grant(accessToken: "access-\(state.grants)", refreshToken: "refresh-\(state.grants)"))
    }
    do {
      try await Simulation.request("refresh", label: "POST /token", failure: Failure.offline)
    } catch Failure.offline {
      // A scenario has decided that it never arrived.
      if case .success = reply { state.change { $0.grants -= 1 } }
      throw Failure.offline
    }
    return try reply.get()
  }
}
