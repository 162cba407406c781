actor Poll {
  private(set) var votes = 0

  func vote(audit: @Sendable () async -> Void) async {
    await audit()
    votes = min(votes + 1, 2)
  }
}
