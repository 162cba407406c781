// Calls back from each setter, and so shows the new title with the old artist.

import Observation
import StandIns

@Observable final class NowPlaying {
  var title: String = "Hurt" { didSet { changed() } }
  var artist: String = "Nine Inch Nails" { didSet { changed() } }
  @ObservationIgnored var changed: () -> Void = {}
  /// Changes every second, and is not on the lock screen.
  var elapsed: Int = 0

  func play(_ title: String, by artist: String) {
    self.title = title
    self.artist = artist
  }
}

/// Shows the current track, and then each later one, until the task is cancelled.
func mirror(_ player: NowPlaying, on lockScreen: Screen) async {
  player.changed = { [unowned player] in lockScreen.display("\(player.title) - \(player.artist)") }
  player.changed()
}
