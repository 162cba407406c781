// Posts nothing if the player has changed, so a finished round is lost.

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
    let name = player.name
    let ticket = await leaderboard.ticket(for: name)
    guard player.name == name else { return }
    await leaderboard.post(score: player.score, with: ticket)
  }
}
