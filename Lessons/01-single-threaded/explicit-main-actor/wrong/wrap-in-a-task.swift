// Hands the update to a main-actor task, which compiles but runs after the method has returned.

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
    Task { @MainActor [screen] in screen.display(text) }
  }
}
