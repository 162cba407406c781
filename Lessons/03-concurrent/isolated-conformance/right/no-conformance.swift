// Does without Equatable, and compares the addresses in the tab bar.

import StandIns

@MainActor final class Tab {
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
}

@MainActor final class TabBar {
  private(set) var tabs: [Tab] = []
  private(set) var selectedIndex: Int = 0

  func open(_ tab: Tab) {
    if !tabs.contains(where: { $0.address == tab.address }) { tabs.append(tab) }
    selectedIndex = tabs.firstIndex { $0.address == tab.address } ?? 0
  }
}
