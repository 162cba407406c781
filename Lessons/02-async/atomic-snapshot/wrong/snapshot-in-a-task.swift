// Copies the player inside a new task, which starts after whatever was already queued.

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
    await Task {
      let p = player
      let t = await leaderboard.ticket(for: p.name)
      await leaderboard.post(score: p.score, with: t)
    }.value
  }
}
