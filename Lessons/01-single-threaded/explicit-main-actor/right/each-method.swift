// Follows the compiler from method to method.

import StandIns

final class BannerQueue {
  private let screen: Screen
  private var banners: [String] = []

  init(screen: Screen) {
    self.screen = screen
  }

  /// Shows the banner now, or when those before it have been dismissed.
  @MainActor func post(_ banner: String) {
    banners.append(banner)
    if banners.count == 1 { showFirst() }
  }

  @MainActor func dismiss() {
    guard !banners.isEmpty else { return }
    banners.removeFirst()
    showFirst()
  }

  @MainActor private func showFirst() {
    screen.display(banners.first ?? "No banner")
  }
}
