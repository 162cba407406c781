import Interleaving
import Testing

@Test("every vote is counted", .everySchedule) func countsEveryVote() async {
  let poll = Poll()
  async let first: Void = poll.vote { await Task.yield() }
  async let second: Void = poll.vote { await Task.yield() }
  _ = await (first, second)
  let votes = await poll.votes
  #expect(votes == 2, "two people voted, and the poll counted \(votes)")
}

@Test("each vote is audited", .everySchedule) func auditsEachVote() async {
  let auditor = Auditor()
  await Poll().vote { await auditor.audit() }
  let audits = await auditor.audits
  #expect(audits == 1, "the vote must still be audited, once")
}

private actor Auditor {
  private(set) var audits = 0

  func audit() { audits += 1 }
}
