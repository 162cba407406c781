import Interleaving
import StandIns
import Testing

private struct ScanReport {
  let pagesRead: Int
  let state: WatchedCall<Void>.State
  let saved: [String]?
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
  await settle()
  if last == 0 { scan.cancel() }
  start.open()
  await settle()
  return ScanReport(pagesRead: pagesRead.value, state: scan.state, saved: await archive.documents["Lease"])
}

@Test("a cancelled scan stops at the next page", .everySchedule)
func stopsAtTheNextPage() async {
  let pagesRead = await scanFivePages(cancellingOnPage: 2).pagesRead
  #expect(
    pagesRead == 2,
    "The scan was cancelled on page 2 of 5. Cancellation comes while the work is under way, and suspending does not notice it."
  )
}

@Test("a cancelled scan throws and saves nothing", .everySchedule)
func savesNothing() async {
  let report = await scanFivePages(cancellingOnPage: 3)
  let (saved, state) = (report.saved, report.state)
  #expect(saved == nil, "Nothing of a cancelled scan is kept: half a document would look like a whole one.")
  #expect(state == .threwCancellationError, "The caller needs to know that the scan did not finish.")
}

@Test("a scan that is cancelled before its turn reads no page", .everySchedule)
func startsNoPage() async {
  let pagesRead = await scanFivePages(cancellingOnPage: 0).pagesRead
  #expect(pagesRead == 0, "A task can be cancelled while it waits for the actor, so look before the first page too.")
}

@Test("a cancelled scan leaves the earlier document alone", .everySchedule)
func keepsTheEarlierDocument() async {
  let saved = await scanFivePages(cancellingOnPage: 2, replacing: ["old"]).saved
  #expect(saved == ["OLD"], "The user began to scan the lease again, and cancelled. The first scan is still wanted.")
}

@Test("a scan that is left alone saves every page", .everySchedule)
func savesEveryPage() async {
  let report = await scanFivePages(cancellingOnPage: nil)
  let (saved, state) = (report.saved, report.state)
  #expect(saved == ["A", "B", "C", "D", "E"], "Nobody cancelled this scan.")
  #expect(state == .returned, "A finished scan has nothing to throw.")
}
