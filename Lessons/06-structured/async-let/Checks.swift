import Interleaving
import StandIns
import Testing

private func startLoading() async -> (RemoteServer, WatchedCall<ProductPage>) {
  let server = RemoteServer(replies: [
    "/listing/lamp": "7", "/seller/7": "Lumen & Co", "/reviews/lamp": "4 stars", "/stock/lamp": "3 left",
  ])
  let loader = ProductLoader(server: server)
  let load = WatchedCall { try await loader.loadPage(for: "lamp") }
  await quiesce()
  return (server, load)
}

@Test("independent requests are in flight together", .slowMachine)
func startsTogether() async {
  let (server, load) = await startLoading()
  let inFlight = server.inFlight
  #expect(
    inFlight == ["/listing/lamp", "/reviews/lamp", "/stock/lamp"],
    "Three requests need no other reply, so all three can be sent before any is answered.")
  server.releaseAll()
  await quiesce()
  let page = load.value
  #expect(
    page == ProductPage(seller: "Lumen & Co", reviews: "4 stars", stock: "3 left"),
    "The page is still built from the server's replies.")
}

@Test("the seller request waits only for the listing", .slowMachine)
func sellerNeedsOnlyTheListing() async {
  let (server, _) = await startLoading()
  server.release("/listing/lamp")
  await quiesce()
  let inFlight = server.inFlight
  #expect(
    inFlight.contains("/seller/7"),
    "The listing has been answered. The seller request does not need the reviews or the stock.")
  server.releaseAll()
}

@Test("cancelling the load cancels every request", .slowMachine)
func cancelsEveryRequest() async {
  let (server, load) = await startLoading()
  load.cancel()
  await quiesce()
  let inFlight = server.inFlight
  #expect(inFlight == [], "Requests outlived the load. Cancellation does not reach a task that is not a child.")
  server.releaseAll()
}

@Test("a late cancellation reaches the seller request", .slowMachine)
func cancelsTheSellerRequest() async {
  let (server, load) = await startLoading()
  for path in ["/reviews/lamp", "/stock/lamp", "/listing/lamp"] {
    server.release(path)
    await quiesce()
  }
  load.cancel()
  await quiesce()
  let inFlight = server.inFlight
  #expect(inFlight == [], "The seller request starts later than the others, and it belongs to the load as they do.")
  server.releaseAll()
}

@Test("each request goes as early as it can, and none outlives the load", .slowMachine)
func survivesAnyReplies() async {
  await Scenario.check(calls: 1, size: 3) { scenario in
    let replies = ["/listing/lamp": "7", "/seller/7": "Lumen & Co", "/reviews/lamp": "", "/stock/lamp": "3 left"]
    let loader = ProductLoader(server: RemoteServer(replies: replies))
    scenario.call("load the page") {
      let page = try await loader.loadPage(for: "lamp")
      #expect(page == ProductPage(seller: "Lumen & Co", reviews: "", stock: "3 left"), "A page needs all four replies.")
      #expect(Simulation.scene.answered.count >= 4, "A request failed or was cancelled, so the load must throw.")
    }
    scenario.invariant {
      let scene = Simulation.scene
      guard scene.waitingCallers > scene.waitingCancelledCallers else {
        return #expect(scene.inFlight == [], "The load is over or cancelled, and these requests are still running.")
      }
      let due = scene.answered.contains("request for /listing/lamp") ? 4 : 3
      #expect(scene.requests.count == due || !scene.failed.isEmpty, "\(due) requests can have been sent, once each.")
    }
  }
}

@Test("cancelling one load leaves another alone", .slowMachine)
func sparesAnotherLoad() async {
  let paths = ["lamp", "rug"].flatMap { ["/listing/\($0)", "/reviews/\($0)", "/stock/\($0)"] }
  let server = RemoteServer(replies: Dictionary(uniqueKeysWithValues: paths.map { ($0, "7") }))
  let loader = ProductLoader(server: server)
  let lamp = Task { try await loader.loadPage(for: "lamp") }
  await quiesce()
  let rug = Task { try await loader.loadPage(for: "rug") }
  await quiesce()
  lamp.cancel()
  await quiesce()
  let inFlight = server.inFlight
  #expect(inFlight == Array(paths[3...]), "Only the lamp's load was cancelled. Each load has requests of its own.")
  rug.cancel()
}
