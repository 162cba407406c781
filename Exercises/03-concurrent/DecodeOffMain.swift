// A wallpaper app downloads a large photo and shows it.
// The download is async, yet the spinner freezes just before each photo appears.
// Goal: show the decoded photo without dropping a frame.

import StandIns

final class WallpaperPreview {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  func load(_ path: String) async throws {
    screen.display("Loading…")
    let data = try await network.get(path)
    // TODO: Keep the main actor free while the photo is decoded.
    let picture = PictureDecoder.decode(data)
    screen.display("\(picture.name) at \(picture.width) px")
  }
}
