// Moves the whole method to the pool, and hops back for each use of the screen.

import StandIns

final class WallpaperPreview {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  @concurrent func load(_ path: String) async throws {
    await screen.display("Loading…")
    let data = try await network.get(path)
    let picture = PictureDecoder.decode(data)
    await screen.display("\(picture.name) at \(picture.width) px")
  }
}
