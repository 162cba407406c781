// Makes the helper async, which leaves it on the main actor with the rest of the class.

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
    let picture = await decode(data)
    screen.display("\(picture.name) at \(picture.width) px")
  }

  private func decode(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
