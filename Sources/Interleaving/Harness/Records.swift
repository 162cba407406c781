import Synchronization
import Testing

/// The stream of records to the parent process. While a test is being rerun, its issues are held back, so that only
/// those of the run that is shown get out.
enum Records {
  typealias Record = [UInt8]

  private static let held: Mutex<[Record]?> = Mutex(nil)
  private static let failed: Atomic<Bool> = Atomic(false)

  /// Whether an issue has failed the current run. Issues from detached tasks count too.
  static var hasFailed: Bool { failed.load(ordering: .relaxed) }

  @Sendable static func receive(_ bytes: UnsafeRawBufferPointer) {
    let record = Record(bytes)
    held.withLock { held in
      guard held != nil, record.contains(Array(#""kind":"issueRecorded""#.utf8)) else { return send(record) }
      if held!.count < 20 { held!.append(record) }
      // Swift 6.2 has no `isFailure`, so an issue fails unless it says otherwise.
      let isHarmless = [#""isFailure":false"#, #""isKnown":true"#].contains { record.contains(Array($0.utf8)) }
      if !isHarmless { failed.store(true, ordering: .relaxed) }
    }
  }

  static func beginRun() {
    held.withLock { $0 = [] }
    failed.store(false, ordering: .relaxed)
  }

  /// Stops holding issues back, and returns those of the run.
  static func endRun() -> [Record] { held.withLock { $0.take() } ?? [] }

  static func send(_ record: Record) { System.write(record + [UInt8(ascii: "\n")], to: 3) }

  /// Runs a test's body, and turns what it throws into an issue.
  static func recordingErrors(_ body: TestBody) async {
    do {
      try await body()
    } catch {
      // A failed `#require` has recorded its issue already.
      if !hasFailed { Issue.record(error) }
    }
  }
}
