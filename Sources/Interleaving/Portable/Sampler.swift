import Dispatch
import InterleavingHooks
import Synchronization

/// The portable engine: repeats a test on the real runtime. It can find a bug, but never proves that there is none.
struct Sampler {
  let body: TestBody
  /// What made the exploring engine hand the test over, if it did.
  var foreignFeature: String?

  private static let mostRuns: Int = 30
  private static let fewestRuns: Int = 4
  /// Sleeps are real here, so a test about time gets fewer runs.
  private static let allowance: Duration = .seconds(1)
  private static let patience: Duration = .seconds(3)

  private enum Ending { case finished, idle, busy }

  func run() async -> Finding {
    var finding = Finding()
    finding.note = foreignFeature.map {
      "This test uses \($0), which the explorer cannot schedule or repeat. It was sampled on the real runtime instead."
    }
    var outcomes: Set<String> = []
    let start = ContinuousClock.now
    while finding.schedules < Self.mostRuns, finding.schedules < Self.fewestRuns || .now - start < Self.allowance {
      let unmute = finding.schedules == 0 ? nil : System.muteOutput()
      let ending = await runOnce(number: finding.schedules)
      unmute?()
      finding.issues = Records.endRun()
      finding.dependsOnOrder = finding.schedules > 0
      finding.schedules += 1
      if Request.current.wantsOutcomes, ending == .finished {
        outcomes.insert(Request.outcome(shown: RealStage.shared.withState { $0.shown }, failure: nil))
        finding.run = Request.json(outcomes: outcomes)
      }
      if Records.hasFailed {
        finding.failure = .expectation
        return finding
      }
      if ending != .finished { return unfinished(finding, ending) }
    }
    finding.dependsOnOrder = false
    return finding
  }

  private func unfinished(_ finding: Finding, _ ending: Ending) -> Finding {
    var finding = finding
    if ending == .busy {
      finding.failure = .livelock
      finding.summary = "The check was still running after \(Self.patience) of processor time."
    } else if foreignFeature == nil {
      finding.failure = .stuck
      finding.summary = "The check had not finished, and nothing had run for \(Self.patience)."
    } else {
      // It may be waiting for a timer or a thread that we know nothing about.
      finding.needsExplorer = true
      finding.summary = "The check had not finished after \(Self.patience) of quiet. It may be stuck, or only slow."
    }
    return finding
  }

  private func runOnce(number: Int) async -> Ending {
    // The parent's limits are for one run. It counts sleeping as idleness until it hears from us.
    interleaving_renew_time_limit()
    Records.send(Array(#"{"kind":"progress"}"#.utf8))
    RealStage.shared.beginRun(number)
    Records.beginRun()
    let done = DispatchSemaphore(value: 0)
    return await withCheckedContinuation { continuation in
      let task = Task { [body] in
        await Records.recordingErrors(body)
        done.signal()
      }
      // The watch has a thread of its own, because the test may block every thread of the pool.
      DispatchQueue(label: "watch").async {
        let ending = Self.watch(until: done)
        if ending != .finished { task.cancel() }
        continuation.resume(returning: ending)
      }
    }
  }

  private static func watch(until done: DispatchSemaphore) -> Ending {
    let processorStart = System.processorTime
    var lastActive = ContinuousClock.now
    while done.wait(timeout: .now() + .milliseconds(100)) == .timedOut {
      if Records.hasFailed { return .idle }
      if System.processorTime - processorStart > patience { return .busy }
      if System.runnableThreads() > 1 { lastActive = .now }
      if .now - lastActive > patience { return .idle }
    }
    return .finished
  }
}
