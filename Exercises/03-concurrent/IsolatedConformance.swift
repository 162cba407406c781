// A browser's tab bar switches to a tab that already shows an address, and does not open it twice.
// Two tabs are equal when they show the same address. That conformance does not compile.
// Goal: make it compile, comparing the addresses that the tabs have now.

import StandIns

// TODO: Let tabs be compared, on the main actor where they live.
@MainActor final class Tab: Equatable {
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
