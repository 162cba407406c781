// In the library profile nothing is on the main actor until it says so.

import StandIns

// On the type, the attribute covers every method and protects `banners` as well.
@MainActor final class BannerQueue {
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
