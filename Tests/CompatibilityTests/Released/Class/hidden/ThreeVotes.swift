import Interleaving
import Testing

@Test("three votes are all counted", .everySchedule) func countsThreeVotes() async {
  let poll = Poll()
  await withTaskGroup { group in
    for _ in 1...3 { group.addTask { await poll.vote {} } }
  }
  #expect(await poll.votes == 3)
}
