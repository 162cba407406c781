// A music app mirrors its player on the lock screen, which is not a SwiftUI view.
// The lock screen follows the first change of track, and then stays on that track for ever.
// Goal: follow every change until cancelled, and never pair one track's title with another's artist.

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
  // TODO: Keep following the player.
  let line = withObservationTracking {
    "\(player.title) - \(player.artist)"
  } onChange: {
    Task { @MainActor in lockScreen.display("\(player.title) - \(player.artist)") }
  }
  lockScreen.display(line)
}
