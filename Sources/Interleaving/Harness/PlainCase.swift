import InterleavingWire
import Synchronization
import Testing

/// A test case under plain `swift test` or Xcode, where the explorer is not linked in. It is sampled on the real
/// runtime, and whatever goes wrong is an ordinary issue.
final class PlainCase: Sendable {
  /// These tests were not written for virtual time, and share the process's processor time with all the others.
  private static let patience: Sampler.Patience = Sampler.Patience(
    quietSeconds: 10, busySeconds: 60, waitsAfterAFailure: true)
  /// The stand-ins have one script, so one test is sampled at a time.
  private static let turns: Turns = Turns()
  private static let hasAbandonedARun: Atomic<Bool> = Atomic(false)
  private static let notice: Void = print(
    "Interleaving: here .everySchedule only samples, with some runs on the real runtime, so a "
      + "pass proves nothing about other orders. `awaitlings explore` tries them all.")

  /// The one whose turn it is.
  static let current: Mutex<PlainCase?> = Mutex(nil)

  private let test: Test
  private let body: TestBody
  private let failed: Atomic<Bool> = Atomic(false)

  init(test: Test, body: @escaping TestBody) {
    self.test = test
    self.body = body
  }

  func judge(_ testCase: Test.Case, needsExplorer: Bool) async throws {
    Self.notice
    if needsExplorer { return try skip("\(test.name) is marked .needsExplorer, and was not run.") }
    let listener = IssueHandlingTrait.filterIssues { [self] issue in
      if issue.endsSampling { failed.store(true, ordering: .relaxed) }
      return true
    }
    await Self.turns.take()
    Self.current.withLock { $0 = self }
    defer {
      Self.current.withLock { $0 = nil }
      Self.turns.pass()
    }
    try await listener.provideScope(for: test, testCase: testCase) {
      let sampler = Sampler(patience: Self.patience, hasFailed: { self.hasFailed }, run: { _ in await self.run() })
      if let failure = await sampler.sample().failure { record(failure) }
    }
  }

  var hasFailed: Bool { failed.load(ordering: .relaxed) }

  private func run() async {
    do {
      try await body()
    } catch {
      // A failed `#require` has recorded its issue already. A cancelled test has none.
      if !hasFailed, !Task.isCancelled { Issue.record(error, sourceLocation: test.sourceLocation) }
    }
  }

  private func record(_ failure: Failure) {
    if let scenario = failure.scenario {
      Issue.record(Comment(rawValue: "The scenario was: \(scenario)"), sourceLocation: test.sourceLocation)
    }
    var text: String
    switch failure.evidence {
    case .quiet(let seconds):
      text =
        "This test is stuck: it had not returned, and nothing had run for \(seconds) seconds. Look for a deadlock, a "
        + "continuation that is never resumed, or a sleep that long."
    case .busy(let seconds):
      text = "This test was still running after \(seconds) seconds of processor time. Look for a loop that never ends."
    case .lastWords, nil: return
    }
    if Self.hasAbandonedARun.exchange(true, ordering: .relaxed) {
      text += " An earlier test never returned either, and may be blocking this one: run it alone, with --filter."
    }
    Issue.record(Comment(rawValue: text), sourceLocation: test.sourceLocation)
  }

  private func skip(_ reason: String) throws {
    print("Interleaving: \(reason)")
    #if compiler(>=6.3)
      try Test.cancel(Comment(rawValue: reason))
    #endif
  }
}

extension Issue {
  fileprivate var endsSampling: Bool {
    #if compiler(>=6.3)
      isFailure
    #else
      true
    #endif
  }
}
