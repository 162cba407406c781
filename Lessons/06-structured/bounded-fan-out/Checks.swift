import Interleaving
import StandIns
import Testing

private struct Job: CustomStringConvertible {
  let photos: [String]
  let limit: Int

  init(_ count: Int, limit: Int) {
    photos = Array(["a.jpg", "b.jpg", "c.jpg", "a.jpg", "d.jpg"].prefix(count))
    self.limit = limit
  }

  var description: String { "\(photos.count) photos with a limit of \(limit)" }
}

private func startBackup(of photos: [String], limit: Int) async -> (RemoteServer, WatchedCall<Void>) {
  let server = RemoteServer(replies: ["a.jpg": "", "b.jpg": "", "c.jpg": "", "d.jpg": ""], failing: ["corrupt.jpg"])
  let backup = WatchedCall { try await PhotoBackup(server: server, limit: limit).backUp(photos) }
  await quiesce()
  return (server, backup)
}

@Test("no more than the limit upload at once", .slowMachine)
func respectsTheLimit() async {
  let (server, _) = await startBackup(of: ["a.jpg", "b.jpg", "c.jpg"], limit: 2)
  let inFlight = server.inFlight
  #expect(inFlight.count <= 2, "The limit is 2. A group starts each child as soon as it is added.")
  server.releaseAll()
}

@Test("the limit is the one that was given", .slowMachine)
func usesTheGivenLimit() async {
  let (server, _) = await startBackup(of: ["a.jpg", "b.jpg", "c.jpg"], limit: 3)
  let inFlight = server.inFlight
  #expect(inFlight.count == 3, "This backup's `limit` is 3, so all three photos can go at once.")
  for photo in ["a.jpg", "b.jpg", "c.jpg"] {
    server.release(photo)
    await quiesce()
  }
}

@Test("a free slot is filled at once", .slowMachine)
func keepsTheWindowFull() async {
  let (server, backup) = await startBackup(of: ["a.jpg", "b.jpg", "c.jpg", "d.jpg"], limit: 2)
  for _ in 1...2 {
    server.release(server.inFlight.last ?? "")
    await quiesce()
    let inFlight = server.inFlight
    #expect(inFlight.count == 2, "The limit is 2 and photos are left. One slow upload should not leave a slot idle.")
  }
  server.releaseAll()
  await quiesce()
  let uploaded = server.answered
  #expect(uploaded == ["a.jpg", "b.jpg", "c.jpg", "d.jpg"], "Each photo must be uploaded exactly once.")
  let state = backup.state
  #expect(state == .returned, "Every upload succeeded, so the backup is complete.")
}

@Test("a small library is backed up too", .slowMachine)
func waitsForFewerThanTheLimit() async {
  let (server, backup) = await startBackup(of: ["a.jpg"], limit: 3)
  let state = backup.state
  #expect(state == .stillWaiting, "The backup is not over until its one upload is.")
  server.release("a.jpg")
  await quiesce()
  let finalState = backup.state
  #expect(finalState == .returned, "There can be fewer photos than the limit.")
}

@Test("a failed upload makes the backup throw", .slowMachine)
func reportsAFailure() async {
  for photos in [["corrupt.jpg", "a.jpg"], ["a.jpg", "corrupt.jpg"]] {
    let (server, backup) = await startBackup(of: photos, limit: 1)
    for photo in photos {
      server.release(photo)
      await quiesce()
    }
    let state = backup.state
    #expect(state == .threwAnotherError, "A photo was not saved, so the backup must end by throwing that error.")
  }
}

@Test("the window is full and never overfull, whichever uploads end first", .slowMachine)
func survivesAnyReplies() async {
  await Scenario.check(calls: 1, size: 3, callsAgain: false) { scenario in
    let server = RemoteServer(replies: ["a.jpg": "", "b.jpg": "", "c.jpg": "", "d.jpg": ""])
    let job = Shared((photos: 0, limit: 0))
    scenario.call("back up", .values(Job(4, limit: 2), Job(3, limit: 3), Job(2, limit: 1), Job(0, limit: 2))) {
      backup in
      job.change { $0 = (backup.photos.count, backup.limit) }
      try await PhotoBackup(server: server, limit: backup.limit).backUp(backup.photos)
      let uploaded = Simulation.scene.answered
      #expect(Simulation.scene.failed == [], "An upload failed, so the backup must throw.")
      #expect(
        uploaded == backup.photos.sorted().map { "request for \($0)" }, "A backup that returns has sent them all.")
    }
    scenario.invariant {
      let (scene, (photos, limit)) = (Simulation.scene, job.value)
      let inFlight = scene.inFlight.count
      guard scene.waitingCallers > scene.waitingCancelledCallers else {
        return #expect(inFlight == 0, "The backup is over or cancelled, and uploads are still running.")
      }
      let due = min(limit, photos - scene.answered.count)
      #expect(
        scene.failed.isEmpty ? inFlight == due : inFlight <= limit, "\(due) should be in flight, not \(inFlight).")
    }
  }
}

@Test("a large limit is used in full", .slowMachine)
func usesALargeLimit() async {
  let photos = (1...34).map { "\($0).jpg" }
  let server = RemoteServer(replies: Dictionary(uniqueKeysWithValues: photos.map { ($0, "") }))
  let backup = WatchedCall { try await PhotoBackup(server: server, limit: 33).backUp(photos) }
  await quiesce()
  let inFlight = server.inFlight.count
  #expect(inFlight == 33, "The limit is 33, and there are 34 photos.")
  for _ in photos {
    server.release(server.inFlight.first ?? "")
    await quiesce()
  }
  backup.cancel()
}
