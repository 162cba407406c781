import Foundation
import Platform

/// What a program said about its checks, over as many runs as it took to get past each one that ended it.
struct Transcript {
  /// How a run ended when it did not reach its end.
  struct Death {
    var ending: ProcessOutcome.Ending
    var errors: String
  }

  struct Check {
    let test: Record.Test
    var hasEnded: Bool = false
    var wasSkipped: Bool = false
    var wasCancelled: Bool = false
    var failures: [Record.Event] = []
    /// One for each explored case.
    var explorations: [(record: Record.Exploration, line: Data)] = []
    /// Set when the program ended during this check.
    var death: Death?

    var isSettled: Bool { hasEnded || wasSkipped || death != nil }
  }

  private(set) var checks: [Check] = []
  /// Failures recorded while no check was running.
  private(set) var strayFailures: [Record.Event] = []
  /// Set when the program ended while no check was running.
  private(set) var strayDeath: Death?
  /// Whether a line could not be read, or came where none should.
  private(set) var isGarbled: Bool = false
  private(set) var output: [UInt8] = []

  /// Adds one run, and returns whether another could settle more checks.
  mutating func add(_ outcome: ProcessOutcome) -> Bool {
    output += outcome.output
    var running: Int?
    var hasRunEnded = false
    let records = Record.all(in: outcome.records)
    for (offset, record) in records.enumerated() {
      switch record {
      case .test(let test):
        if test.kind == "function", index(of: test.id) == nil { checks.append(Check(test: test)) }
      case .event(let event):
        if hasRunEnded, event.issue == nil { isGarbled = true }
        hasRunEnded = hasRunEnded || event.kind == "runEnded"
        apply(event, running: &running)
      case .exploration(let exploration, let line):
        if let running {
          checks[running].explorations.append((exploration, line))
        } else if exploration.failure != nil, outcome.succeeded {
          isGarbled = true
        }
      case .unknown: break
      // A program that is killed may leave half a line.
      case .unreadable: isGarbled = isGarbled || offset < records.count - 1 || hasRunEnded
      }
    }
    let death = Death(ending: outcome.ending, errors: String(decoding: outcome.errors.suffix(1 << 16), as: UTF8.self))
    guard let running else {
      // Swift Testing exits with 1 after a failure, and with 69 when it has no test to run.
      let hasFailure = !strayFailures.isEmpty || checks.contains { !$0.failures.isEmpty || $0.failedExploration != nil }
      let endedWell = outcome.succeeded || (outcome.ending == .exited(1) && hasFailure) || outcome.ending == .exited(69)
      if !(hasRunEnded && endedWell) { strayDeath = death }
      return false
    }
    checks[running].death = death
    return checks[running].limit == nil && checks.contains { !$0.isSettled }
  }

  private mutating func apply(_ event: Record.Event, running: inout Int?) {
    let subject = event.testID.flatMap(index(of:))
    switch event.kind {
    case "testStarted":
      if let subject { running = subject }
    case "testEnded":
      guard let subject else { return }
      if subject != running { isGarbled = true }
      checks[subject].hasEnded = true
      running = nil
    case "testSkipped":
      // Skipping a suite skips all that is in it.
      for index in checks.indices where index == subject || checks[index].test.id.hasPrefix("\(event.testID ?? "")/") {
        checks[index].wasSkipped = true
      }
    case "testCancelled", "testCaseCancelled":
      if let index = subject ?? running { checks[index].wasCancelled = true }
    case "issueRecorded" where event.issue?.fails ?? true:
      // An issue from a detached task names no test. Tests run one at a time, so it is the running one's.
      if let index = subject ?? running { checks[index].failures.append(event) } else { strayFailures.append(event) }
    default: break
    }
  }

  private func index(of id: String) -> Int? { checks.firstIndex { $0.test.id == id } }
}

extension Transcript.Check {
  var failedExploration: (record: Record.Exploration, line: Data)? {
    explorations.first { $0.record.failure != nil }
  }

  /// The limit that the program ran into during this check.
  var limit: ProcessOutcome.Limit? {
    death?.limit ?? (explorations.contains { $0.record.failure == "endlessLoop" } ? .cpu : nil)
  }

  /// The function's name, after the suites that it is in, such as `Bank.neverOverdraws`.
  var name: String {
    let path = test.id.drop { $0 != "." }.dropFirst().prefix { $0 != "(" }
    return path.isEmpty ? test.name : path.replacingOccurrences(of: "/", with: ".")
  }
}

extension Transcript.Death {
  private static let allocationFailures: [String] = [
    "failed to allocate", "Could not allocate memory", "bad_alloc", "out of memory", "Unable to allocate",
  ]

  var limit: ProcessOutcome.Limit? {
    switch ending {
    case .exceeded(let limit): limit
    case .signalled(SIGKILL): .cpu
    case .signalled, .exited:
      Self.allocationFailures.contains(where: (Trap(in: errors)?.message ?? "").contains) ? .memory : nil
    }
  }
}
