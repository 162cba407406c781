// Equality reads main-actor state, so it can be offered only on the main actor.

import StandIns

// The compiler now checks each use of the conformance. The tab bar is on the main actor, so it may use it.
@MainActor final class Tab: @MainActor Equatable {
  private(set) var address: String
  private let screen: Screen

  init(address: String, screen: Screen) {
    self.address = address
    self.screen = screen
  }

  func go(to newAddress: String) {
    address = newAddress
    screen.display(newAddress)
  }

  static func == (left: Tab, right: Tab) -> Bool {
    left.address == right.address
  }
}

@MainActor final class TabBar {
  private(set) var tabs: [Tab] = []
  private(set) var selectedIndex: Int = 0

  func open(_ tab: Tab) {
    if !tabs.contains(tab) { tabs.append(tab) }
    selectedIndex = tabs.firstIndex(of: tab) ?? 0
  }
}
