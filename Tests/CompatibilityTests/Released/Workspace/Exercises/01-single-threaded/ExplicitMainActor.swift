// A queue of banners worked well in an app, so the team moved it into a shared package.
// The code is unchanged, but in the package it does not compile.
// Goal: make it compile. A banner must still be on screen by the time `post` or `dismiss` returns.

import StandIns

// TODO: Tell the compiler where this type is meant to be used.
final class BannerQueue {
  private let screen: Screen
  private var banners: [String] = []

  init(screen: Screen) {
    self.screen = screen
  }

  /// Shows the banner now, or when those before it have been dismissed.
  func post(_ banner: String) {
    banners.append(banner)
    if banners.count == 1 { showFirst() }
  }

  func dismiss() {
    guard !banners.isEmpty else { return }
    banners.removeFirst()
    showFirst()
  }

  private func showFirst() {
    screen.display(banners.first ?? "No banner")
  }
}
