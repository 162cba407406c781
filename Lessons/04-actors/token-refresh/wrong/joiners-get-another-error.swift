// Two callers share a refresh, which fails as offline. The second gets CancellationError.

import StandIns

actor AuthSession {
  private var accessToken: String?
  private var refreshToken = TokenServer.firstRefreshToken
  private let server: TokenServer

  init(server: TokenServer) {
    self.server = server
  }

  private var waiters: [CheckedContinuation<String?, Never>]?

  func validToken() async throws -> String {
    if let accessToken { return accessToken }
    if waiters != nil {
      guard let token = await withCheckedContinuation({ waiters?.append($0) }) else { throw CancellationError() }
      return token
    }
    waiters = []
    return try await Task {
      defer {
        for waiter in waiters ?? [] { waiter.resume(returning: accessToken) }
        waiters = nil
      }
      return try await refresh()
    }.value
  }

  /// Called when the server has refused an access token as expired.
  func reject(_ token: String) {
    if accessToken == token { accessToken = nil }
  }

  private func refresh() async throws -> String {
    let grant = try await server.refresh(using: refreshToken)
    refreshToken = grant.refreshToken
    accessToken = grant.accessToken
    return grant.accessToken
  }
}
