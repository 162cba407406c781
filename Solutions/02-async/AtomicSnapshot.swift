// Facts that belong together must be read in the same turn.

struct Player {
  var name: String
  var score: Int
}

protocol Leaderboard {
  /// Asks the server for permission to post one score under this name.
  func ticket(for name: String) async -> Int
  func post(score: Int, with ticket: Int) async
}

final class Game {
  var player: Player
  private let leaderboard: any Leaderboard

  init(player: Player, leaderboard: any Leaderboard) {
    self.player = player
    self.leaderboard = leaderboard
  }

  func postScore() async {
    // Player is a struct, so this is a copy that nothing else can change.
    let finisher = player
    let ticket = await leaderboard.ticket(for: finisher.name)
    await leaderboard.post(score: finisher.score, with: ticket)
  }
}
