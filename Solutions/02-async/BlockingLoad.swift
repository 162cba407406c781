// Being async allows a function to suspend. It does so only where it awaits something.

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
      // The function suspends here, and the main actor draws frames until the reply comes.
      let text = try await network.get(path)
      screen.display(text)
    } catch {
      screen.display("Could not load the article")
    }
  }
}
