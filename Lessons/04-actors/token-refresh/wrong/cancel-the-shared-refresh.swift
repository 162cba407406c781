// Two callers share a refresh and the first is cancelled. That cancels the shared task after the token was spent: the
// other caller gets an error, and so does every later one.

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
    if let refreshing { return try await refreshing.value }
    let task = Task {
      defer { refreshing = nil }
      return try await refresh()
    }
    refreshing = task
    return try await withTaskCancellationHandler {
      try await task.value
    } onCancel: {
      task.cancel()
    }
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
