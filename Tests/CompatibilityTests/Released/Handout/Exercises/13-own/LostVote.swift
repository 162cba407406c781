// A poll has each vote audited, and then counts it.
// When two people vote together, one vote goes missing.
// Make every vote count.

actor Poll {
  private(set) var votes = 0

  func vote(audit: @Sendable () async -> Void) async {
    // TODO: Count every vote, however the calls overlap.
    let seen = votes
    await audit()
    votes = seen + 1
  }
}
