import Interleaving
import StandIns
import Testing

private func startBackup(of photos: [String], limit: Int) async -> (RemoteServer, WatchedCall<Void>) {
  let server = RemoteServer(replies: ["a.jpg": "", "b.jpg": "", "c.jpg": "", "d.jpg": ""], failing: ["corrupt.jpg"])
  let backup = WatchedCall { try await PhotoBackup(server: server, limit: limit).backUp(photos) }
  await settle()
  return (server, backup)
}

@Test("no more than the limit upload at once", .everySchedule)
func respectsTheLimit() async {
  let (server, _) = await startBackup(of: ["a.jpg", "b.jpg", "c.jpg"], limit: 2)
  let inFlight = server.inFlight
  #expect(inFlight.count <= 2, "The limit is 2. A group starts each child as soon as it is added.")
  server.releaseAll()
}

@Test("the limit is the one that was given", .everySchedule)
func usesTheGivenLimit() async {
  let (server, _) = await startBackup(of: ["a.jpg", "b.jpg", "c.jpg"], limit: 3)
  let inFlight = server.inFlight
  #expect(inFlight.count == 3, "This backup's `limit` is 3, so all three photos can go at once.")
  for photo in ["a.jpg", "b.jpg", "c.jpg"] {
    server.release(photo)
    await settle()
  }
}

@Test("a free slot is filled at once", .everySchedule)
func keepsTheWindowFull() async {
  let (server, backup) = await startBackup(of: ["a.jpg", "b.jpg", "c.jpg", "d.jpg"], limit: 2)
  for _ in 1...2 {
    server.release(server.inFlight.last ?? "")
    await settle()
    let inFlight = server.inFlight
    #expect(inFlight.count == 2, "The limit is 2 and photos are left. One slow upload should not leave a slot idle.")
  }
  server.releaseAll()
  await settle()
  let uploaded = server.answered
  #expect(uploaded == ["a.jpg", "b.jpg", "c.jpg", "d.jpg"], "Each photo must be uploaded exactly once.")
  let state = backup.state
  #expect(state == .returned, "Every upload succeeded, so the backup is complete.")
}

@Test("a small library is backed up too", .everySchedule)
func waitsForFewerThanTheLimit() async {
  let (server, backup) = await startBackup(of: ["a.jpg"], limit: 3)
  let state = backup.state
  #expect(state == .stillWaiting, "The backup is not over until its one upload is.")
  server.release("a.jpg")
  await settle()
  let finalState = backup.state
  #expect(finalState == .returned, "There can be fewer photos than the limit.")
}

@Test("a failed upload makes the backup throw", .everySchedule)
func reportsAFailure() async {
  for photos in [["corrupt.jpg", "a.jpg"], ["a.jpg", "corrupt.jpg"]] {
    let (server, backup) = await startBackup(of: photos, limit: 1)
    for photo in photos {
      server.release(photo)
      await settle()
    }
    let state = backup.state
    #expect(state == .threwAnotherError, "A photo was not saved. A group drops any error that nobody reads.")
  }
}
