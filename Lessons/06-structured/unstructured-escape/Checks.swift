import Interleaving
import StandIns
import Testing

private func startDownloading() async -> (RemoteServer, OfflineMaps, WatchedCall<String>) {
  let server = RemoteServer(replies: ["/maps/alps": "tiles of the Alps", "/maps/coast": "tiles of the coast"])
  let maps = OfflineMaps(server: server)
  let call = WatchedCall { try await maps.download("alps") }
  await quiesce()
  return (server, maps, call)
}

@Test("cancelling the caller cancels the download", .slowMachine)
func followsTheCaller() async {
  let (server, _, call) = await startDownloading()
  call.cancel()
  await settle()
  let (inFlight, state) = (server.inFlight, call.state)
  #expect(inFlight == [], "The caller was cancelled in mid-download. Waiting for a task does not cancel it.")
  if inFlight.isEmpty { #expect(state == .threwCancellationError, "The caller must learn that there is no map.") }
  server.releaseAll()
}

@Test("a caller that is already cancelled leaves no download", .slowMachine)
func followsAnEarlyCancellation() async {
  let (server, start) = (RemoteServer(replies: ["/maps/alps": "tiles of the Alps"]), Gate())
  let maps = OfflineMaps(server: server)
  let call = WatchedCall {
    await start.wait()
    return try await maps.download("alps")
  }
  call.cancel()
  start.open()
  await quiesce()
  let inFlight = server.inFlight
  #expect(inFlight == [], "The screen closed before the download began. A new task does not start out cancelled.")
  server.releaseAll()
}

@Test("cancelling one caller leaves other regions downloading", .slowMachine)
func sparesOtherRegions() async {
  let (server, maps, call) = await startDownloading()
  _ = WatchedCall { try await maps.download("coast") }
  await quiesce()
  call.cancel()
  await quiesce()
  let inFlight = server.inFlight
  #expect(inFlight == ["/maps/coast"], "Only the caller for the Alps was cancelled, so only its own download ends.")
  server.releaseAll()
}

@Test("the Stop button still cancels the download", .slowMachine)
func stopStillWorks() async {
  let (server, maps, call) = await startDownloading()
  maps.stopTapped(for: "alps")
  await settle()
  let (inFlight, state) = (server.inFlight, call.state)
  #expect(inFlight != [] || state == .threwCancellationError, "The caller must learn at once that there is no map.")
  #expect(inFlight == [], "Stop is tapped outside the caller's task, so it needs a handle of its own to cancel.")
  server.releaseAll()
}

@Test("a download that is left alone returns the map", .slowMachine)
func returnsTheMap() async {
  let (server, _, call) = await startDownloading()
  server.releaseAll()
  await quiesce()
  let map = call.value
  #expect(map == "tiles of the Alps", "Nobody cancelled this download.")
}

@Test("Stop and cancellation each end their own download, and no other", .slowMachine)
func survivesAnyTaps() async {
  await Scenario.check(failures: 1, size: 4) { scenario in
    let maps = OfflineMaps(server: RemoteServer(replies: ["/maps/alps": "alps", "/maps/coast": "coast"]))
    var (wanted, stopped): (Set<String>, Set<String>) = ([], [])
    scenario.call("download the", .keys("alps", "coast")) { region in
      guard wanted.insert(region).inserted else { return }
      stopped.remove(region)
      defer { wanted.remove(region) }
      do {
        let map = try await maps.download(region)
        #expect(map == region, "A download that returns has its own map.")
      } catch is CancellationError where stopped.contains(region) {}
    }
    scenario.event("the user stops the", .keys("alps", "coast"), atMost: 2) { region in
      stopped.insert(region)
      maps.stopTapped(for: region)
    }
    scenario.invariant {
      let scene = Simulation.scene
      #expect(scene.waitingCancelledCallers == 0 && wanted.isDisjoint(with: stopped), "This download must end at once.")
      #expect(
        scene.inFlight == wanted.sorted().map { "request for /maps/\($0)" }, "Only \(wanted.sorted()) are wanted.")
    }
  }
}

@Test("a cancellation that comes as a download ends leaves the next one alone", .slowMachine)
func sparesTheNextDownload() async {
  let server = RemoteServer(replies: ["/maps/alps": "tiles of the Alps"])
  let maps = OfflineMaps(server: server)
  var hasEnded = false
  let first = Task {
    _ = try? await maps.download("alps")
    hasEnded = true
  }
  await quiesce()
  server.releaseAll()
  await Task.yield()
  let next = Task { hasEnded ? (try? await maps.download("alps")) != nil : true }
  first.cancel()
  let isSpared = await next.value
  #expect(isSpared, "The cancellation was of the download before. A region names no one download, but a handle does.")
}
