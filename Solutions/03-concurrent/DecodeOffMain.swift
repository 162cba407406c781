// Awaiting frees the main actor from waiting. To free it from computing, the computation has to move.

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

  // This runs on the pool. It takes a value and returns one, so it needs nothing from the main actor.
  @concurrent private func decode(_ data: String) async -> Picture {
    PictureDecoder.decode(data)
  }
}
