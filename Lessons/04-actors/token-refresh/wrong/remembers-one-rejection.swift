// Remembers only the latest rejection, so rejecting an older token brings an expired one back.

import StandIns

actor AuthSession {
  private var accessToken: String?
  private var refreshToken = TokenServer.firstRefreshToken
  private let server: TokenServer

  init(server: TokenServer) {
    self.server = server
  }

  private var refreshing: Task<String, any Error>?
  private var rejected: String?

  func validToken() async throws -> String {
    if let refreshing { return try await refreshing.value }
    if let accessToken, accessToken != rejected { return accessToken }
    let task = Task {
      defer { refreshing = nil }
      return try await refresh()
    }
    refreshing = task
    return try await task.value
  }

  func reject(_ token: String) { rejected = token }

  private func refresh() async throws -> String {
    let grant = try await server.refresh(using: refreshToken)
    refreshToken = grant.refreshToken
    accessToken = grant.accessToken
    return grant.accessToken
  }
}
