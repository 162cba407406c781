import Interleaving
import StandIns
import Testing

@Test("a banner appears at once", .everySchedule)
@MainActor func showsAtOnce() {
  let screen = Screen()
  let queue = BannerQueue(screen: screen)
  queue.post("Copied")
  let shown = screen.history
  #expect(shown == ["Copied"], "The banner must be on screen by the time post returns, not some time later.")
}

@Test("banners take turns", .everySchedule)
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
