import Interleaving
import StandIns
import Testing

@Test("a banner appears at once", .slowMachine)
@MainActor func showsAtOnce() {
  let screen = Screen()
  let queue = BannerQueue(screen: screen)
  queue.post("Copied")
  let shown = screen.history
  #expect(shown == ["Copied"], "The banner must be on screen by the time post returns, not some time later.")
}

@Test("banners take turns", .slowMachine)
@MainActor func takesTurns() {
  let screen = Screen()
  let queue = BannerQueue(screen: screen)
  queue.post("Copied")
  queue.post("Offline")
  queue.dismiss()
  queue.dismiss()
  let shown = screen.history
  #expect(shown == ["Copied", "Offline", "No banner"], "Each dismissal shows the next banner straight away.")
}

@Test("any run of posts and dismissals shows the oldest banner", .slowMachine)
@MainActor func showsTheOldest() async {
  await Scenario.check(size: 4) { scenario in
    let screen = Screen()
    let queue = BannerQueue(screen: screen)
    var waiting: [String] = []
    scenario.event("the app posts", .keys("Copied", "Offline")) { banner in
      queue.post(banner)
      waiting.append(banner)
      #expect(screen.current == waiting.first, "The oldest banner is on screen by the time that post returns.")
    }
    scenario.event("the user dismisses") {
      let before = screen.history
      queue.dismiss()
      #expect(!waiting.isEmpty || screen.history == before, "With no banner up, there is nothing to dismiss.")
      waiting = Array(waiting.dropFirst())
      #expect(screen.current ?? "No banner" == waiting.first ?? "No banner", "The next banner is on screen at once.")
    }
  }
}
