import Interleaving
import StandIns
import Testing

private func makeGallery(_ server: PhotoServer) async -> Gallery {
  await Gallery(cache: ThumbnailCache(server: server))
}

private struct CellFailed: Error {}

private func loaded(_ name: String) -> Gallery.Cell { .loaded(Picture(name: name, width: 200)) }

@Test("step 1: a cell shows its thumbnail, which is made only once", .slowMachine)
func showsThumbnails() async {
  let server = PhotoServer()
  let gallery = await makeGallery(server)
  await gallery.cellAppeared(0, showing: "fox")
  await gallery.cellAppeared(1, showing: "fox")
  let (cells, requests) = (gallery.cells, server.requests)
  #expect(cells == [0: loaded("fox"), 1: loaded("fox")], "Each cell shows the photo, scaled to a width of 200.")
  #expect(requests == ["fox"], "The second cell should have found the thumbnail in the cache.")
}

@Test("step 2: a download holds no thread", .slowMachine)
func waitsWithoutBlocking() async {
  let server = PhotoServer()
  await makeGallery(server).cellAppeared(0, showing: "fox")
  let (droppedFrames, blockingRequests) = (mainActorLoad.droppedFrames, server.blockingRequestCount)
  #expect(droppedFrames <= 18, "Decoding accounts for 18 frames. The rest were spent waiting for the server.")
  #expect(blockingRequests == 0, "A blocking call wastes a thread wherever it runs, and the pool has few.")
}

@Test("step 2: cells that appear together share a download", .slowMachine)
func sharesADownload() async {
  let gate = Gate()
  let server = PhotoServer(gate: gate)
  let gallery = await makeGallery(server)
  let cells = [0, 1].map { index in Task { await gallery.cellAppeared(index, showing: "fox") } }
  await quiesce()
  gate.open()
  for cell in cells { await cell.value }
  let (shown, requests) = (gallery.cells, server.requests)
  #expect(requests == ["fox"], "The second cell asked while the first was suspended, and found nothing in the cache.")
  #expect(shown == [0: loaded("fox"), 1: loaded("fox")], "Both cells need the result of the one download.")
}

@Test("step 2: one download does not hold up another", .slowMachine)
func downloadsTogether() async {
  let gate = Gate()
  let server = PhotoServer(gate: gate)
  let gallery = await makeGallery(server)
  let first = Task { await gallery.cellAppeared(0, showing: "fox") }
  await quiesce()
  let second = Task { await gallery.cellAppeared(1, showing: "owl") }
  await quiesce()
  let requestsUnderWay = server.requests
  #expect(requestsUnderWay == ["fox", "owl"], "Different photos have no reason to wait for each other.")
  gate.open()
  _ = await (first.value, second.value)
}

@Test("step 2: a failed download can be tried again", .slowMachine)
func retriesAFailure() async {
  let gallery = await makeGallery(PhotoServer(failsFirstRequest: true))
  await gallery.cellAppeared(0, showing: "fox")
  let firstTry = gallery.cells[0]
  await gallery.cellAppeared(0, showing: "fox")
  let secondTry = gallery.cells[0]
  #expect(firstTry == .failed, "The server was down, and the cell should say so.")
  #expect(secondTry == loaded("fox"), "The server is back, but the cache has kept the failure.")
}

@Test("step 3: making a thumbnail drops no frames", .slowMachine)
func decodesElsewhere() async {
  await makeGallery(PhotoServer()).cellAppeared(0, showing: "fox")
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "Decoding and scaling are computation. An await does not move them anywhere.")
}

@Test("step 3: a cell that appears during the decode needs no download", .slowMachine)
func sharesUntilItIsCached() async {
  let server = PhotoServer()
  let gallery = await makeGallery(server)
  let cells = [0, 1].map { index in Task { await gallery.cellAppeared(index, showing: "fox") } }
  for cell in cells { await cell.value }
  let requests = server.requests
  #expect(requests == ["fox"], "The download was over and the thumbnail not yet stored. Share the whole of the work.")
}

@concurrent private func hopsToPrefetch(_ names: [String], into cache: ThumbnailCache) async -> Int {
  let before = mainActorLoad.hops
  await prefetch(names, into: cache)
  return mainActorLoad.hops - before
}

@Test("step 4: prefetching leaves the main actor alone", .slowMachine)
func prefetchesElsewhere() async {
  let server = PhotoServer()
  let cache = await ThumbnailCache(server: server)
  let mainActorHops = await hopsToPrefetch(["fox", "owl"], into: cache)
  let (cacheRanOn, prefetched) = (Signpost.places(of: "cache"), server.requests)
  if Simulation.isExploring {
    #expect(mainActorHops == 0, "The prefetch shows nothing, and yet it keeps queueing for the main actor.")
  }
  #expect(cacheRanOn == ["elsewhere"], "No view reads the cache, so it does not need the main actor.")
  await Gallery(cache: cache).cellAppeared(0, showing: "owl")
  let requests = server.requests
  #expect(prefetched == ["fox", "owl"] && requests == prefetched, "A cell must find what the prefetch downloaded.")
}

@Test("every cell gets its photo or its failure, whichever overlap or scroll away", .slowMachine)
func survivesAnyCells() async {
  await Scenario.check(size: 4) { scenario in
    let gallery = await makeGallery(PhotoServer())
    var cells = 0
    scenario.call("show the", .keys("fox")) { name in
      let index = cells
      cells += 1
      await gallery.cellAppeared(index, showing: name)
      if gallery.cells[index] == .failed { throw CellFailed() }
      #expect(gallery.cells[index] == loaded(name) || Task.isCancelled, "The cell has its photo when the call returns.")
    }
    scenario.invariant {
      let scene = Simulation.scene
      let downloads = scene.answered + scene.inFlight
      #expect(downloads.count <= Set(downloads).count + scene.cancelledCalls, "A photo is downloaded once.")
      #expect(gallery.cells.values.count { $0 == .loading } >= scene.waitingCallers, "A cell that waits is loading.")
    }
  }
}

@Test("cells that fail and try again still share one download", .slowMachine)
func retriesShareToo() async {
  let server = PhotoServer(failsFirstRequest: true)
  let gallery = await makeGallery(server)
  let cells = [0, 1].map { index in
    Task {
      for _ in 1...2 where gallery.cells[index] != loaded("fox") { await gallery.cellAppeared(index, showing: "fox") }
    }
  }
  for cell in cells { await cell.value }
  let requests = server.requests.count
  #expect(requests <= 2, "One download failed, and one more is enough. An old attempt must not erase a newer one.")
}

@Test("a thumbnail is kept even if the cell that asked first has gone", .slowMachine)
func keepsAnInheritedDownload() async {
  let gate = Gate()
  let server = PhotoServer(gate: gate)
  let gallery = await makeGallery(server)
  let first = Task { await gallery.cellAppeared(0, showing: "fox") }
  await quiesce()
  let second = Task { await gallery.cellAppeared(1, showing: "fox") }
  await quiesce()
  first.cancel()
  await quiesce()
  gate.open()
  _ = await (first.value, second.value)
  let downloads = server.requests.count
  await gallery.cellAppeared(2, showing: "fox")
  let isCached = server.requests.count == downloads
  #expect(isCached, "The second cell got the thumbnail, so the third should find it in the cache.")
}
