// A reading app opens an article, and shows "Loading…" until the text has arrived.
// On a slow connection the whole app freezes, and the loading message is never drawn.
// Goal: wait for the article without holding any thread.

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
      // TODO: Leave the main actor free while the article is on its way.
      let text = try network.getBlocking(path)
      screen.display(text)
    } catch {
      screen.display("Could not load the article")
    }
  }
}
