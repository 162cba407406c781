import Interleaving
import StandIns
import Testing

@Test("an address that is open is not opened again", .slowMachine)
@MainActor func reusesAnOpenTab() {
  let (bar, screen) = (TabBar(), Screen())
  for address in ["news", "mail", "maps", "mail"] { bar.open(Tab(address: address, screen: screen)) }
  let addresses = bar.tabs.map(\.address)
  #expect(addresses == ["news", "mail", "maps"], "The second request for mail is for a page that is already open.")
  let selectedIndex = bar.selectedIndex
  #expect(selectedIndex == 1, "Opening mail again switches to its tab.")
}

@Test("a tab is matched by the address that it has now", .slowMachine)
@MainActor func followsNavigation() {
  let (bar, screen) = (TabBar(), Screen())
  let first = Tab(address: "news", screen: screen)
  bar.open(first)
  first.go(to: "sport")
  bar.open(Tab(address: "news", screen: screen))
  let addresses = bar.tabs.map(\.address)
  #expect(addresses == ["sport", "news"], "The first tab has moved on to sport, so news needs a new tab.")
}

@Test("a tab is found by the address that it has moved to", .slowMachine)
@MainActor func findsTheNewAddress() {
  let (bar, screen) = (TabBar(), Screen())
  let first = Tab(address: "news", screen: screen)
  for tab in [first, Tab(address: "mail", screen: screen)] { bar.open(tab) }
  let selectedWhenNew = bar.selectedIndex
  first.go(to: "sport")
  bar.open(Tab(address: "sport", screen: screen))
  let (addresses, selected) = (bar.tabs.map(\.address), [selectedWhenNew, bar.selectedIndex])
  #expect(addresses == ["sport", "mail"], "The first tab shows sport now, so that needs no new tab.")
  #expect(selected == [1, 0], "Opening an address selects its tab, whether that is new or not.")
}
