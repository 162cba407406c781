import Foundation
import InterleavingWire
import Platform
import Synchronization
import Testing

@testable import Exploration
@testable import Judge

/// The relay, against a made-up program. A test's name says what it does.
@Suite struct RelayTests {
  private final class Program: Sendable {
    let names: [String]
    /// The tests that each process really ran.
    let processes = Mutex<[[String]]>([])

    init(_ names: String) { self.names = names.components(separatedBy: " ") }

    func run(_ request: Request, hear: ([UInt8]) -> Void) async -> ProcessOutcome {
      var outcome = ProcessOutcome(ending: .exited(0))
      var (ran, isLast): ([String], Bool) = ([], false)
      defer { processes.withLock { $0.append(ran) } }
      func send(_ line: [UInt8]) {
        outcome.records += line + [0x0A]
        hear(line)
      }
      func send(_ kind: String, _ fields: String) { send(Array(#"{"kind":"\#(kind)","payload":{\#(fields)}}"#.utf8)) }
      let tests = names.map { (name: $0, id: "M.\($0)()/A.swift:1:1") }.filter { !request.skipped.contains($0.id) }
      for (name, id) in tests { send("test", #""id":"\#(id)","kind":"function","name":"\#(name)()""#) }
      for (name, id) in tests {
        if isLast {
          send(Message.restart.line)
          return outcome
        }
        send("event", #""kind":"testStarted","testID":"\#(id)""#)
        if !name.hasPrefix("plain"), request.sharing == .postponesSearches {
          send(Message.postponed.line)
        } else {
          ran.append(name)
          outcome.output += "\(name) ".utf8
          if name.hasPrefix("dies") {
            return ProcessOutcome(ending: .signalled(4), output: outcome.output, records: outcome.records)
          }
          if name.hasPrefix("long"), request.sharing == .yieldsWhenBusy {
            isLast = true
            send(Message.lastTest.line)
            for _ in 1...100 { await Task.yield() }
          }
          var report = SearchReport()
          report.schedules = 10
          if !name.hasPrefix("plain") { send(Message.report(report).line) }
        }
        send("event", #""kind":"testEnded","testID":"\#(id)""#)
      }
      send("event", #""kind":"runEnded""#)
      return outcome
    }

    func judgement(jobs: Int, progress: (ExploreProgress) -> Void = { _ in }) async throws -> Judgement {
      let relay = Relay(request: Request(), jobs: jobs, limits: Limits()) { await self.run($0, hear: $1) }
      return try await Assessment(unit: CompilationUnit(Sample.attempt("")), engine: .exploring, limits: Limits())
        .judgement(id: "a", from: relay.transcript(progress: progress))
    }
  }

  private static let mixed = "long1 plain1 short1 dies1 short2 long2 long3 plain2 short3 dies2 long4"

  @Test(arguments: [1, 2, 3, 5, 64]) func theNumberOfJobsChangesNothing(jobs: Int) async throws {
    let program = Program(Self.mixed)
    let result = try await program.judgement(jobs: jobs)
    #expect(try await result == Program(Self.mixed).judgement(jobs: 1))
    #expect(result.output == "plain1 plain2 long1 short1 dies1 short2 long2 long3 short3 dies2 long4 ")
    #expect(result.checks.filter { !$0.passed }.map(\.name) == ["dies1", "dies2"])
    let processes = program.processes.withLock { $0 }
    #expect(processes.first == ["plain1", "plain2"] && processes.joined().sorted() == program.names.sorted())
  }

  @Test func progressCountsEachTestOnce() async throws {
    var seen: [ExploreProgress] = []
    _ = try await Program("plain long1 short long2").judgement(jobs: 2) { seen.append($0) }
    #expect(seen.last == ExploreProgress(running: [], done: 4, total: 4, schedules: 30))
    #expect(seen.map(\.done) == seen.map(\.done).sorted() && seen.contains { $0.running.contains("long2") })
  }

  @Test func aLongTestHandsOnTheRestOnlyWhenAJobIsFree() {
    var legs = Legs(tests: ["a", "b", "c", "d"], jobs: 2)
    #expect([legs.start()?.tests, legs.start()?.tests] == [["a", "b"], ["c", "d"]])
    legs.cut(0, after: "a")
    #expect(legs.start() == nil)
    // It settled nothing, so to try it again might never end.
    legs.end(2, having: [])
    #expect([legs.start()?.tests, legs.start()?.tests] == [["b"], nil])
    legs.end(0, having: ["a"])
    legs.end(1, having: ["b"])
    #expect(legs.areDone)
  }

  @Test func onlyTheTotalTimeGrowsWithTheBudget() {
    let limits = [1, Request.defaultBudget, Request.exploreBudget].map { ProcessLimits(Limits(), budget: $0) }
    #expect(limits.map(\.cpuSeconds) == [5, 5, 5] && limits.prefix(2).map(\.totalCPUSeconds) == [120, 120])
    #expect(limits[2].totalCPUSeconds > 15 + 2 * Request.exploreBudget / 50_000)
  }
}
