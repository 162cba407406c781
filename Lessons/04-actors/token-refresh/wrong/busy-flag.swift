// Turns the second caller away, since it has nothing to wait for.

import StandIns

actor AuthSession {
  private var accessToken: String?
  private var refreshToken = TokenServer.firstRefreshToken
  private var isRefreshing = false
  private let server: TokenServer

  init(server: TokenServer) {
    self.server = server
  }

  /// The current access token, or a new one if there is none.
  func validToken() async throws -> String {
    if let accessToken { return accessToken }
    guard !isRefreshing else { throw CancellationError() }
    isRefreshing = true
    defer { isRefreshing = false }
    return try await refresh()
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
