// Observations gives the current value, and then a new one after each turn that changed something it read.

import Observation
import StandIns

@Observable final class NowPlaying {
  var title: String = "Hurt"
  var artist: String = "Nine Inch Nails"
  /// Changes every second, and is not on the lock screen.
  var elapsed: Int = 0

  func play(_ title: String, by artist: String) {
    self.title = title
    self.artist = artist
  }
}

/// Shows the current track, and then each later one, until the task is cancelled.
func mirror(_ player: NowPlaying, on lockScreen: Screen) async {
  // Both properties are read inside the closure, so both are tracked, and they are read in one turn.
  let lines = Observations { "\(player.title) - \(player.artist)" }
  // Cancelling the task ends the loop, so there is no observer to remove.
  for await line in lines {
    lockScreen.display(line)
  }
}
