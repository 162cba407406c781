import Interleaving
import StandIns
import Testing

private struct ScanReport {
  let pagesRead: Int
  let state: WatchedCall<Void>.State
  let saved: [String]?
  let archive: ScanArchive
}

/// Scans five pages. The user taps Cancel while the given page is being recognised, or before the scan for 0.
private func scanFivePages(cancellingOnPage last: Int?, replacing oldPages: [String]? = nil) async -> ScanReport {
  let pagesRead = Shared(0)
  let call = Shared<WatchedCall<Void>?>(nil)
  let archive = ScanArchive { page in
    let number = pagesRead.change { count in
      count += 1
      return count
    }
    if number == last { call.value?.cancel() }
    return page.uppercased()
  }
  if let oldPages {
    try? await archive.scan(oldPages, as: "Lease")
    pagesRead.change { $0 = 0 }
  }
  let start = Gate()
  let scan = WatchedCall {
    await start.wait()
    try await archive.scan(["a", "b", "c", "d", "e"], as: "Lease")
  }
  call.change { $0 = scan }
  await quiesce()
  if last == 0 { scan.cancel() }
  start.open()
  await quiesce()
  return ScanReport(
    pagesRead: pagesRead.value, state: scan.state, saved: await archive.documents["Lease"], archive: archive)
}

@Test("a cancelled scan stops at the next page", .slowMachine)
func stopsAtTheNextPage() async {
  let pagesRead = await scanFivePages(cancellingOnPage: 2).pagesRead
  #expect(
    pagesRead == 2,
    "The scan was cancelled on page 2 of 5. Cancellation comes while the work is under way, and suspending does not notice it."
  )
}

@Test("a cancelled scan throws and saves nothing", .slowMachine)
func savesNothing() async {
  let report = await scanFivePages(cancellingOnPage: 3)
  let (saved, state) = (report.saved, report.state)
  #expect(saved == nil, "Nothing of a cancelled scan is kept: half a document would look like a whole one.")
  #expect(state == .threwCancellationError, "The caller needs to know that the scan did not finish.")
}

@Test("a scan that is cancelled before its turn reads no page", .slowMachine)
func startsNoPage() async {
  let pagesRead = await scanFivePages(cancellingOnPage: 0).pagesRead
  #expect(pagesRead == 0, "A task can be cancelled while it waits for the actor, so look before the first page too.")
}

@Test("a cancelled scan leaves the earlier document alone", .slowMachine)
func keepsTheEarlierDocument() async {
  let saved = await scanFivePages(cancellingOnPage: 2, replacing: ["old"]).saved
  #expect(saved == ["OLD"], "The user began to scan the lease again, and cancelled. The first scan is still wanted.")
}

@Test("a scan that is left alone saves every page", .slowMachine)
func savesEveryPage() async {
  let report = await scanFivePages(cancellingOnPage: nil)
  let (saved, state) = (report.saved, report.state)
  #expect(saved == ["A", "B", "C", "D", "E"], "Nobody cancelled this scan.")
  #expect(state == .returned, "A finished scan has nothing to throw.")
}

@Test("a cancellation on any page stops that scan, and no later one", .slowMachine)
func stopsOnlyThatScan() async {
  for page in [1, 4] {
    let report = await scanFivePages(cancellingOnPage: page)
    #expect(report.pagesRead == page && report.saved == nil, "The scan was cancelled on page \(page) of 5.")
    let works = (try? await report.archive.scan(["x", "x", ""], as: "Will")) != nil
    let saved = await report.archive.documents["Will"]
    #expect(works && saved == ["X", "X", ""], "Nobody cancelled the next scan.")
  }
}

@Test("cancelling one scan leaves another alone", .slowMachine)
func sparesOtherScans() async {
  await Scenario.check(calls: 2, size: 7) { scenario in
    let (archive, finished) = (ScanArchive { $0.uppercased() }, Shared<[String: [String]]>([:]))
    scenario.call("scan the", .values("lease", "blank form")) { title in
      let pages = title == "lease" ? ["a", "b"] : []
      try await archive.scan(pages, as: title)
      finished.accumulate { $0[title] = pages.map { $0.uppercased() } }
    }
    scenario.invariant {
      let documents = await archive.documents
      #expect(documents == finished.value, "Exactly the scans that returned are saved, with every page.")
    }
  }
}
