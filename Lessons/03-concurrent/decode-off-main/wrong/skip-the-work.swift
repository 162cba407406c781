// Drops no frames because it decodes nothing.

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
    let picture = Picture(name: data, width: 4000)
    screen.display("\(picture.name) at \(picture.width) px")
  }
}
