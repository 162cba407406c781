// Makes == nonisolated by comparing a constant, which goes out of date.

import StandIns

@MainActor final class Tab: Equatable {
  private(set) var address: String
  private let firstAddress: String
  private let screen: Screen

  init(address: String, screen: Screen) {
    self.address = address
    firstAddress = address
    self.screen = screen
  }

  func go(to newAddress: String) {
    address = newAddress
    screen.display(newAddress)
  }

  nonisolated static func == (left: Tab, right: Tab) -> Bool {
    left.firstAddress == right.firstAddress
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
