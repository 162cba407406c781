// Tracks only the property that `play` sets last, and misses a change of title alone.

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
  let lines = Observations { player.artist }
  for await line in lines {
    lockScreen.display("\(player.title) - \(line)")
  }
}
