import Interleaving
import StandIns
import Testing

private final class SlowLeaderboard: Leaderboard {
  let ticketsArrive: Gate = Gate()
  private(set) var entries: [String] = []
  private var names: [String] = []

  func ticket(for name: String) async -> Int {
    names.append(name)
    let ticket = 700 + names.count
    await ticketsArrive.wait()
    return ticket
  }

  func post(score: Int, with ticket: Int) async {
    let name = names.indices.contains(ticket - 701) ? names[ticket - 701] : "nobody"
    entries.append("\(name) \(score)")
  }
}

@Test("a score is posted under the name that earned it", .slowMachine)
func postsTheRightScore() async {
  let leaderboard = SlowLeaderboard()
  let game = Game(player: Player(name: "Ana", score: 900), leaderboard: leaderboard)
  let posting = Task { await game.postScore() }
  await quiesce()
  game.player = Player(name: "Ben", score: 0)
  leaderboard.ticketsArrive.open()
  await posting.value
  let entries = leaderboard.entries
  #expect(entries == ["Ana 900"], "Ana earned 900, and passed the phone to Ben while her ticket was on its way.")
  let playing = game.player.name
  #expect(playing == "Ben", "Ben has the phone now. Posting a score must not change who is playing.")
}

@Test("two rounds can be posted at once", .slowMachine)
func postsOverlappingRounds() async {
  let leaderboard = SlowLeaderboard()
  let game = Game(player: Player(name: "Ana", score: 900), leaderboard: leaderboard)
  Task { await game.postScore() }
  await quiesce()
  game.player = Player(name: "Ben", score: 40)
  Task { await game.postScore() }
  await quiesce()
  game.player.score = 0
  leaderboard.ticketsArrive.open()
  await quiesce()
  let entries = leaderboard.entries.sorted()
  #expect(entries == ["Ana 900", "Ben 40"], "Each call has its own round to post, even if another call is waiting.")
}

@Test("the player is read before anything else can run", .slowMachine)
func readsThePlayerAtOnce() async {
  let leaderboard = SlowLeaderboard()
  leaderboard.ticketsArrive.open()
  let game = Game(player: Player(name: "Ana", score: 900), leaderboard: leaderboard)
  // The handover is already queued, so it happens the first time that postScore suspends.
  Task { game.player = Player(name: "Ben", score: 0) }
  await game.postScore()
  await quiesce()
  let entries = leaderboard.entries
  #expect(entries == ["Ana 900"], "Ana had the phone at the call. A new task starts too late to see that.")
}

private final class HeldLeaderboard: Leaderboard {
  private(set) var entries: [String] = []
  private var names: [String] = []

  func ticket(for name: String) async -> Int {
    let ticket = names.count
    names.append(name)
    try? await Simulation.request("ticket for \(name)")
    return ticket
  }

  func post(score: Int, with ticket: Int) async {
    await Task.yield()
    entries.append("\(names[ticket]) \(score)")
    names[ticket] = "a used ticket"
  }
}

@Test("every round is posted as it was, whatever changes meanwhile", .slowMachine)
func postsEveryRound() async {
  await Scenario.check(cancellations: 0, size: 4) { scenario in
    let leaderboard = HeldLeaderboard()
    let game = Game(player: Player(name: "Ana", score: 0), leaderboard: leaderboard)
    var rounds: [String] = []
    scenario.call("post the score") {
      let round = "\(game.player.name) \(game.player.score)"
      rounds.append(round)
      await game.postScore()
      #expect(leaderboard.entries.contains(round), "\(round) should be on the leaderboard when its call returns.")
    }
    scenario.event("the player scores", atMost: 2) { game.player.score += 10 }
    scenario.event("Ben takes the phone", atMost: 1) { game.player = Player(name: "Ben", score: 5) }
    scenario.atRest {
      let entries = leaderboard.entries.sorted()
      #expect(entries == rounds.sorted(), "At the moments of the calls, the rounds were \(rounds).")
    }
  }
}
