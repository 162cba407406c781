import Interleaving
import StandIns
import Testing

private func startDownloading(_ playlist: [String]) async -> (RemoteServer, WatchedCall<[String]>) {
  let server = RemoteServer(replies: ["/jingle": "jingle", "/talk": "interview", "/end": "credits"])
  let download = WatchedCall { try await EpisodeDownloader(server: server).download(playlist) }
  await settle()
  return (server, download)
}

@Test("segments come back in playlist order", .everySchedule)
func keepsTheOrder() async {
  let (server, download) = await startDownloading(["/jingle", "/talk", "/end"])
  for path in ["/end", "/jingle", "/talk"] {
    server.release(path)
    await settle()
  }
  let segments = download.value ?? []
  #expect(segments == ["jingle", "interview", "credits"], "The credits downloaded first, but they are listed last.")
}

@Test("all segments download at once", .everySchedule)
func downloadsTogether() async {
  let (server, _) = await startDownloading(["/jingle", "/talk", "/end"])
  let inFlight = server.inFlight
  #expect(inFlight.count == 3, "Downloading one after another keeps the order, but makes the listener wait.")
  server.releaseAll()
}

@Test("a repeated segment plays each time it is listed", .everySchedule)
func repeatsASegment() async {
  let (server, download) = await startDownloading(["/jingle", "/talk", "/jingle"])
  for path in ["/talk", "/jingle"] {
    server.release(path)
    await settle()
  }
  let segments = download.value ?? []
  #expect(segments == ["jingle", "interview", "jingle"], "Each entry in the playlist has its own place.")
}

@Test("the order holds when the downloads finish in reverse", .everySchedule)
func survivesReverseOrder() async {
  let (server, download) = await startDownloading(["/jingle", "/talk", "/end"])
  for path in ["/end", "/talk", "/jingle"] {
    server.release(path)
    await settle()
  }
  let segments = download.value ?? []
  #expect(
    segments == ["jingle", "interview", "credits"], "A segment can arrive before any that are listed ahead of it.")
}
