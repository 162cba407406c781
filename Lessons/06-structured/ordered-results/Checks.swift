import Interleaving
import StandIns
import Testing

private func startDownloading(_ playlist: [String]) async -> (RemoteServer, WatchedCall<[String]>) {
  let server = RemoteServer(replies: ["/jingle": "jingle", "/talk": "interview", "/end": "credits"])
  let download = WatchedCall { try await EpisodeDownloader(server: server).download(playlist) }
  await quiesce()
  return (server, download)
}

@Test("segments come back in playlist order", .slowMachine)
func keepsTheOrder() async {
  let (server, download) = await startDownloading(["/jingle", "/talk", "/end"])
  for path in ["/end", "/jingle", "/talk"] {
    server.release(path)
    await quiesce()
  }
  let segments = download.value ?? []
  #expect(segments == ["jingle", "interview", "credits"], "The credits downloaded first, but they are listed last.")
}

@Test("all segments download at once", .slowMachine)
func downloadsTogether() async {
  let (server, _) = await startDownloading(["/jingle", "/talk", "/end"])
  let inFlight = server.inFlight
  #expect(inFlight.count == 3, "Downloading one after another keeps the order, but makes the listener wait.")
  server.releaseAll()
}

@Test("a repeated segment plays each time it is listed", .slowMachine)
func repeatsASegment() async {
  let (server, download) = await startDownloading(["/jingle", "/talk", "/jingle"])
  for path in ["/talk", "/jingle"] {
    server.release(path)
    await quiesce()
  }
  let segments = download.value ?? []
  #expect(segments == ["jingle", "interview", "jingle"], "Each entry in the playlist has its own place.")
}

@Test("the order holds when the downloads finish in reverse", .slowMachine)
func survivesReverseOrder() async {
  let (server, download) = await startDownloading(["/jingle", "/talk", "/end"])
  for path in ["/end", "/talk", "/jingle"] {
    server.release(path)
    await quiesce()
  }
  let segments = download.value ?? []
  #expect(
    segments == ["jingle", "interview", "credits"], "A segment can arrive before any that are listed ahead of it.")
}

@Test("any playlist comes back whole or throws, and leaves no download running", .slowMachine)
func survivesAnyReplies() async {
  await Scenario.check(calls: 1, size: 3) { scenario in
    let audio = ["/jingle": "jingle", "/talk": "interview", "/silence": ""]
    let downloader = EpisodeDownloader(server: RemoteServer(replies: audio))
    scenario.call("download", .values(["/talk", "/silence", "/jingle"], ["/jingle", "/jingle"], [])) { playlist in
      let failures = Simulation.scene.failed
      let segments = try await downloader.download(playlist)
      #expect(segments == playlist.map { audio[$0] }, "Each entry has its audio, even if that is empty.")
      #expect(Simulation.scene.failed == failures, "A download failed, so the call must throw.")
    }
    scenario.invariant {
      let scene = Simulation.scene
      let isWanted = scene.waitingCallers > scene.waitingCancelledCallers
      #expect(isWanted || scene.inFlight == [], "The call is over or cancelled, and downloads are still running.")
    }
  }
}

@Test("a long episode downloads at once, and in order", .slowMachine)
func keepsALongPlaylist() async {
  let playlist = (1...33).map { "/\($0)" }
  let server = RemoteServer(replies: Dictionary(uniqueKeysWithValues: playlist.map { ($0, "audio \($0)") }))
  let download = WatchedCall { try await EpisodeDownloader(server: server).download(playlist) }
  await quiesce()
  let inFlight = server.inFlight.count
  for path in playlist.reversed() {
    server.release(path)
    await quiesce()
  }
  let isInOrder = download.value == playlist.map { "audio \($0)" }
  #expect(inFlight == 33, "All 33 segments can be in flight together.")
  #expect(isInOrder, "The order has to hold for a playlist of any length.")
}
