// Frees the main actor by blocking one of the few threads of the pool.

import StandIns

final class ArticleReader {
  private let network: Network
  private let screen: Screen

  init(network: Network, screen: Screen) {
    self.network = network
    self.screen = screen
  }

  func open(_ path: String) async {
    screen.display("Loading…")
    do {
      let text = try await Task.detached { [network] in try network.getBlocking(path) }.value
      screen.display(text)
    } catch {
      screen.display("Could not load the article")
    }
  }
}
