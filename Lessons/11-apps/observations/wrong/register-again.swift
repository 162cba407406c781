// Registers again after each change, in tasks that cancellation never reaches.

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
  let line = withObservationTracking {
    "\(player.title) - \(player.artist)"
  } onChange: {
    Task { @MainActor in await mirror(player, on: lockScreen) }
  }
  lockScreen.display(line)
}
