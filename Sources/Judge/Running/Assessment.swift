import Foundation
import Platform

/// Turns a transcript into a judgement. A pass needs proof: every check ended, none failed, and the run ended.
struct Assessment {
  /// Why a check did not pass, from the least telling to the most. The most telling one gives the verdict.
  private enum Shortfall: Int, Comparable {
    case notRun, needsExplorer, unfinished, failed, crashed, overLimit

    static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
  }

  private struct Finding {
    var shortfall: Shortfall
    var explanation: String?
    var diagnostic: Diagnostic?
  }

  let program: Program
  let limits: Limits
  /// The part of a replay token that stands for the code.
  let code: String

  func judgement(id: String, from transcript: Transcript) async -> Judgement {
    var results: [CheckResult] = []
    var findings: [Finding] = []
    for check in transcript.checks.sorted(by: { position(of: $0) < position(of: $1) }) {
      var result = await result(of: check)
      if let finding = finding(for: check, result: &result) { findings.append(finding) } else { result.passed = true }
      results.append(result)
    }
    if let finding = findingOutsideChecks(transcript) { findings.append(finding) }
    let worst = findings.map(\.shortfall).max()
    let deciding = findings.filter { $0.shortfall == worst }
    return Judgement(
      id: id, verdict: Self.verdict(for: worst), diagnostics: deciding.compactMap(\.diagnostic) + program.warnings,
      checks: results, explanation: deciding.first?.explanation,
      output: String(decoding: transcript.output.prefix(limits.shownOutputBytes), as: UTF8.self),
      outputTruncated: transcript.output.count > limits.shownOutputBytes, engine: program.engine,
      needsExplorer: worst == .needsExplorer)
  }

  private static func verdict(for shortfall: Shortfall?) -> Verdict {
    switch shortfall {
    case nil: .passed
    case .notRun, .needsExplorer, .unfinished: .incomplete
    case .failed: .checksFailed
    case .crashed: .crashed
    case .overLimit: .limitExceeded
    }
  }

  private func position(of check: Transcript.Check) -> (file: Int, line: Int) {
    let name = check.test.sourceLocation?.fileID.flatMap(program.unit.file(compiledAs:))?.compiledName
    return (program.unit.files.firstIndex { $0.compiledName == name } ?? .max, check.test.sourceLocation?.line ?? 0)
  }

  /// What the records say of a check, which has not passed until no finding stands against it.
  private func result(of check: Transcript.Check) async -> CheckResult {
    let records = check.explorations.map(\.record)
    let shown = check.failedExploration ?? check.explorations.first
    var result = CheckResult(name: check.name, title: check.test.displayName ?? check.name, passed: false)
    let total = records.reduce(0) { $0 + min(max($1.schedules, 0), 1 << 40) }
    result.schedules = records.isEmpty ? (check.hasEnded || check.death != nil ? 1 : 0) : total
    result.exhaustive = !records.isEmpty && records.allSatisfy(\.exhaustive)
    result.note = records.lazy.compactMap(\.note).first
    result.failure = shown?.record.failure.flatMap(FailureKind.init) ?? (check.failures.isEmpty ? nil : .expectation)
    var messages = check.failures.prefix(10).flatMap(IssueText.messages(for:))
    if let record = check.failedExploration?.record {
      result.dependsOnOrder = record.dependsOnOrder ?? false
      result.replay = record.schedule.map { ReplayToken(check: check.name, code: code, schedule: $0).description }
      if let summary = record.summary, result.failure != .crash {
        messages.insert(summary, at: result.failure == .expectation ? messages.count : 0)
      }
    }
    for message in messages where !result.messages.contains(message) { result.messages.append(message) }
    if let place = check.failures.first?.issue?.sourceLocation,
      let file = place.fileID.flatMap(program.unit.file(compiledAs:)), !program.unit.isChecks(path: file.path)
    {
      (result.file, result.line) = (file.path, place.line)
    }
    if let shown {
      await Tracer.annotate(&result, record: shown.line, program: program)
    }
    return result
  }

  private func finding(for check: Transcript.Check, result: inout CheckResult) -> Finding? {
    if let limit = check.limit {
      let words = Explanation.limit(limit, limits: limits)
      (result.failure, result.replay) = (nil, limit == .cpu ? result.replay : nil)
      result.messages = [words.headline]
      return Finding(
        shortfall: .overLimit, explanation: words.advice, diagnostic: diagnostic(words.headline, at: result))
    }
    // The engine ends the program itself after a failure that it cannot unwind, such as a deadlock.
    let endedByEngine = check.explorations.last?.record.failure.map { $0 != "crash" } ?? false
    if let death = check.death, !endedByEngine, death.signal != nil || result.failure == .crash {
      return crash(death.errors, signal: death.signal, result: &result)
    }
    // The explorer survives a trap, and passes on what the runtime wrote about it.
    if result.failure == .crash {
      return crash(check.failedExploration?.record.summary ?? "", signal: nil, result: &result)
    }
    if result.failure != nil || check.failedExploration != nil { return Finding(shortfall: .failed) }
    let unfinished: (headline: String, advice: String)
    if check.death != nil {
      unfinished = Explanation.exited
    } else if check.wasCancelled {
      unfinished = Explanation.cancelled
    } else if check.wasSkipped {
      unfinished = Explanation.skipped
    } else if !check.hasEnded {
      result.messages = [Explanation.notRun.headline]
      return Finding(shortfall: .notRun, explanation: Explanation.notRun.advice)
    } else if check.explorations.contains(where: { $0.record.needsExplorer == true }) {
      // With a summary, it is the exploring engine that could not tell.
      if let summary = check.explorations.lazy.compactMap(\.record.summary).first {
        result.messages = [summary]
        return Finding(shortfall: .unfinished, explanation: result.note)
      }
      result.messages = [Explanation.needsExplorer.headline]
      return Finding(shortfall: .needsExplorer, explanation: Explanation.needsExplorer.advice)
    } else {
      return nil
    }
    result.messages = [unfinished.headline]
    return Finding(shortfall: .unfinished, explanation: unfinished.advice)
  }

  private func crash(_ errors: String, signal: Int32?, result: inout CheckResult) -> Finding {
    let trap = Trap(in: errors)
    let headline = trap?.message ?? result.messages.first ?? Explanation.signal(signal)
    result.failure = .crash
    result.messages = [headline] + result.messages.filter { $0 != headline }
    if let trap, trap.fileID?.hasPrefix(Recipe.moduleName + "/") == true,
      let file = trap.fileID.flatMap(program.unit.file(compiledAs:)), !program.unit.isChecks(path: file.path)
    {
      (result.file, result.line) = (file.path, trap.line)
    }
    return Finding(shortfall: .crashed, diagnostic: diagnostic(headline, at: result))
  }

  private func findingOutsideChecks(_ transcript: Transcript) -> Finding? {
    if let limit = transcript.strayDeath?.limit {
      return Finding(shortfall: .overLimit, explanation: Explanation.limit(limit, limits: limits).advice)
    }
    if let death = transcript.strayDeath, death.signal != nil {
      var place = CheckResult(name: "", title: "", passed: false)
      var finding = crash(death.errors, signal: death.signal, result: &place)
      finding.explanation = Explanation.outsideChecks(place.messages)
      return finding
    }
    if let failure = transcript.strayFailures.first {
      return Finding(shortfall: .failed, explanation: Explanation.outsideChecks(IssueText.messages(for: failure)))
    }
    if transcript.checks.isEmpty { return Finding(shortfall: .unfinished, explanation: Explanation.noChecks) }
    if transcript.isGarbled { return Finding(shortfall: .unfinished, explanation: Explanation.garbled) }
    return transcript.strayDeath.map { _ in Finding(shortfall: .unfinished, explanation: Explanation.exited.advice) }
  }

  private func diagnostic(_ message: String, at result: CheckResult) -> Diagnostic? {
    guard let line = result.line, let file = program.unit.sources.first(where: { $0.path == result.file }) else {
      return nil
    }
    return Diagnostic(severity: .error, message: message, file: file.path, line: line, code: file.line(line))
  }
}

extension Transcript.Death {
  fileprivate var signal: Int32? {
    if case .signalled(let number) = ending { number } else { nil }
  }
}
