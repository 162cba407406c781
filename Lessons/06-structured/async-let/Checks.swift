import Interleaving
import StandIns
import Testing

private func startLoading() async -> (RemoteServer, WatchedCall<ProductPage>) {
  let server = RemoteServer(replies: [
    "/listing/lamp": "7", "/seller/7": "Lumen & Co", "/reviews/lamp": "4 stars", "/stock/lamp": "3 left",
  ])
  let loader = ProductLoader(server: server)
  let load = WatchedCall { try await loader.loadPage(for: "lamp") }
  await settle()
  return (server, load)
}

@Test("independent requests are in flight together", .everySchedule)
func startsTogether() async {
  let (server, load) = await startLoading()
  let inFlight = server.inFlight
  #expect(
    inFlight == ["/listing/lamp", "/reviews/lamp", "/stock/lamp"],
    "Three requests need no other reply, so all three can be sent before any is answered.")
  server.releaseAll()
  await settle()
  let page = load.value
  #expect(
    page == ProductPage(seller: "Lumen & Co", reviews: "4 stars", stock: "3 left"),
    "The page is still built from the server's replies.")
}

@Test("the seller request waits only for the listing", .everySchedule)
func sellerNeedsOnlyTheListing() async {
  let (server, _) = await startLoading()
  server.release("/listing/lamp")
  await settle()
  let inFlight = server.inFlight
  #expect(
    inFlight.contains("/seller/7"),
    "The listing has been answered. The seller request does not need the reviews or the stock.")
  server.releaseAll()
}

@Test("cancelling the load cancels every request", .everySchedule)
func cancelsEveryRequest() async {
  let (server, load) = await startLoading()
  load.cancel()
  await settle()
  let inFlight = server.inFlight
  #expect(inFlight == [], "Requests outlived the load. Cancellation does not reach a task that is not a child.")
  server.releaseAll()
}

@Test("a late cancellation reaches the seller request", .everySchedule)
func cancelsTheSellerRequest() async {
  let (server, load) = await startLoading()
  for path in ["/reviews/lamp", "/stock/lamp", "/listing/lamp"] {
    server.release(path)
    await settle()
  }
  load.cancel()
  await settle()
  let inFlight = server.inFlight
  #expect(inFlight == [], "The seller request starts later than the others, and it belongs to the load as they do.")
  server.releaseAll()
}
