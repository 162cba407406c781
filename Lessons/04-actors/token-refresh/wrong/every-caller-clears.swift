// Each caller clears the slot, so the second one to resume erases the attempt that the first has just begun.

import StandIns

actor AuthSession {
  private var accessToken: String?
  private var refreshToken = TokenServer.firstRefreshToken
  private var refreshing: Task<String, any Error>?
  private let server: TokenServer

  init(server: TokenServer) {
    self.server = server
  }

  /// The current access token, or a new one if there is none.
  func validToken() async throws -> String {
    if let accessToken { return accessToken }
    let task = refreshing ?? Task { try await refresh() }
    refreshing = task
    defer { refreshing = nil }
    return try await task.value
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
