import Foundation
import Synchronization
import Testing

@testable import awaitlings

@Suite struct SavesTests {
  /// What is reported when successive reads of the file find these contents.
  private func reports(of reads: [String?]) async -> [String?] {
    let remaining = Mutex(reads[...])
    let saves = Saves(
      pause: { _ in if remaining.withLock({ $0.isEmpty }) { throw CancellationError() } },
      read: { remaining.withLock { $0.removeFirst() }.map { Data($0.utf8) } })
    var reports: [String?] = []
    try? await saves.report { reports.append($0.map { String(decoding: $0, as: UTF8.self) }) }
    return reports
  }

  @Test func aSaveInSeveralWritesIsReportedOnce() async {
    #expect(await reports(of: ["old", "old", "", "", "", "ne", "new", "new", "new"]) == ["old", "new"])
  }

  @Test func aSaveByRenameIsNotAMissingFile() async {
    #expect(await reports(of: ["old", "old", nil, nil, nil, "new", "new"]) == ["old", "new"])
    #expect(await reports(of: ["old", "old", nil, nil, "old", "old"]) == ["old"])
  }

  @Test(arguments: [nil, ""]) func aFileThatStaysMissingOrEmptyIsReported(contents: String?) async {
    #expect(await reports(of: ["old", "old"] + repeatElement(contents, count: 300)) == ["old", contents])
  }

  @Test func aNewJobCancelsTheLastAndSilencesIt() async {
    var jobs = Jobs()
    var messages = jobs.messages.makeAsyncIterator()
    jobs.start(.verdict) { _ in try await Task.sleep(for: .seconds(3600)) }
    jobs.start(.verdict) { $0(.built) }
    let both = [await messages.next(), await messages.next()].compactMap(\.self)
    #expect(both.filter(jobs.isCurrent).map { "\($0.event)" } == ["built"])
    await jobs.finish()
  }
}
