// Dismissing with no banner displays "No banner" over whatever is on screen.

import StandIns

@MainActor final class BannerQueue {
  private let screen: Screen
  private var banners: [String] = []

  init(screen: Screen) { self.screen = screen }

  func post(_ banner: String) {
    banners.append(banner)
    if banners.count == 1 { screen.display(banner) }
  }

  func dismiss() {
    banners = Array(banners.dropFirst())
    screen.display(banners.first ?? "No banner")
  }
}
