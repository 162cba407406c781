// In a pass-the-phone game, each player's score is posted to a leaderboard when their round ends.
// Ana scored 900 and handed the phone to Ben. The leaderboard says that Ana scored 0.
// Goal: post the name and the score as they were when `postScore` was called.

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
    // TODO: Keep the name and the score together, whatever happens to `player` meanwhile.
    let ticket = await leaderboard.ticket(for: player.name)
    await leaderboard.post(score: player.score, with: ticket)
  }
}
