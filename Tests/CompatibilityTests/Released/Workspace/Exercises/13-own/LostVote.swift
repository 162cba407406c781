// A poll has each vote audited, and then counts it.
// When two people vote together, one vote goes missing.
// Make every vote count.

actor Poll {
  private(set) var votes = 0

  func vote(audit: @Sendable () async -> Void) async {
    await audit()
    // No `await` separates the read from the write, so no other call can come between them.
    votes += 1
  }
}
