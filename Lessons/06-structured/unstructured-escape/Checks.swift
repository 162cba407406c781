import Interleaving
import StandIns
import Testing

private func startDownloading() async -> (RemoteServer, OfflineMaps, WatchedCall<String>) {
  let server = RemoteServer(replies: ["/maps/alps": "tiles of the Alps", "/maps/coast": "tiles of the coast"])
  let maps = OfflineMaps(server: server)
  let call = WatchedCall { try await maps.download("alps") }
  await settle()
  return (server, maps, call)
}

@Test("cancelling the caller cancels the download", .everySchedule)
func followsTheCaller() async {
  let (server, _, call) = await startDownloading()
  call.cancel()
  await settle()
  let (inFlight, state) = (server.inFlight, call.state)
  #expect(inFlight == [], "The caller was cancelled in mid-download. Waiting for a task does not cancel it.")
  if inFlight.isEmpty { #expect(state == .threwCancellationError, "The caller must learn that there is no map.") }
  server.releaseAll()
}

@Test("a caller that is already cancelled leaves no download", .everySchedule)
func followsAnEarlyCancellation() async {
  let (server, start) = (RemoteServer(replies: ["/maps/alps": "tiles of the Alps"]), Gate())
  let maps = OfflineMaps(server: server)
  let call = WatchedCall {
    await start.wait()
    return try await maps.download("alps")
  }
  call.cancel()
  start.open()
  await settle()
  let inFlight = server.inFlight
  #expect(inFlight == [], "The screen closed before the download began. A new task does not start out cancelled.")
  server.releaseAll()
}

@Test("cancelling one caller leaves other regions downloading", .everySchedule)
func sparesOtherRegions() async {
  let (server, maps, call) = await startDownloading()
  _ = WatchedCall { try await maps.download("coast") }
  await settle()
  call.cancel()
  await settle()
  let inFlight = server.inFlight
  #expect(inFlight == ["/maps/coast"], "Only the caller for the Alps was cancelled, so only its own download ends.")
  server.releaseAll()
}

@Test("the Stop button still cancels the download", .everySchedule)
func stopStillWorks() async {
  let (server, maps, _) = await startDownloading()
  maps.stopTapped(for: "alps")
  await settle()
  let inFlight = server.inFlight
  #expect(inFlight == [], "Stop is tapped outside the caller's task, so it needs a handle of its own to cancel.")
  server.releaseAll()
}

@Test("a download that is left alone returns the map", .everySchedule)
func returnsTheMap() async {
  let (server, _, call) = await startDownloading()
  server.releaseAll()
  await settle()
  let map = call.value
  #expect(map == "tiles of the Alps", "Nobody cancelled this download.")
}
