// Promises that the caller is on the main actor, where the compiler could have checked it.

import StandIns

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
    let text = banners.first ?? "No banner"
    MainActor.assumeIsolated { [screen] in screen.display(text) }
  }
}
