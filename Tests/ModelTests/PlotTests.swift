import TestSupport
import Testing

@testable import InterleavingModel

@Suite struct PlotTests {
  typealias Steps = [[Plot.Move]]

  /// Every scenario of code in which each new caller makes one request, and returns when that ends.
  func scenarios(_ limits: Plot.Limits, _ actions: [Plot.Action]) -> [Plot] {
    var found: [Plot] = []
    func cast(of plot: Plot) -> Plot.Cast {
      var cast = Plot.Cast()
      cast.returned = Set(plot.steps.joined().compactMap(\.request)).union(plot.cancelled)
      cast.requests = (0..<plot.callers).filter { !cast.returned.contains($0) }.map { ($0, true) }
      return cast
    }
    func follow(_ plot: Plot, _ option: Plot.Option, _ before: Plot.Cast) {
      var plot = plot
      plot.make(option.move!, size: option.size)
      for next in plot.secondCalls.dropFirst() + plot.companions(in: before).dropFirst() { follow(plot, next, before) }
      rest(plot)
    }
    func rest(_ plot: Plot) {
      for option in plot.openings(in: cast(of: plot)) {
        var next = plot
        next.beginStep()
        if option.move == nil { found.append(plot) } else { follow(next, option, cast(of: plot)) }
      }
    }
    rest(Plot(limits: limits, actions: actions))
    return found
  }

  @Test func oneCallIsAnsweredFailedOrCancelled() {
    let limits = Plot.Limits(calls: 1, atOnce: 3, failures: 1, cancellations: 1, overlaps: false, size: 2)
    let endings = scenarios(limits, [.init(isEvent: false, family: 0)]).map { $0.steps.dropFirst().joined().first }
    #expect(endings == [.answer(request: 0), .fail(request: 0), .cancel(caller: 0)])
  }

  @Test func keysAreTriedInEveryPatternOnce() {
    let limits = Plot.Limits(calls: 3, atOnce: 3, failures: 0, cancellations: 0, overlaps: false, size: 3)
    let patterns = scenarios(limits, (0..<3).map { .init(isEvent: false, key: $0, family: 0) }).map { plot in
      plot.steps.joined().compactMap { if case .call(let key) = $0 { "\(key)" } else { nil } }.joined()
    }
    #expect(Set(patterns.filter { $0.count == 3 }) == ["000", "001", "010", "011", "012"])
  }

  @Test func everyScenarioIsDistinctAndWithinItsLimits() {
    var random = SeededGenerator(seed: 12)
    func number(_ range: ClosedRange<Int>) -> Int { Int.random(in: range, using: &random) }
    for _ in 0..<30 {
      let limits = Plot.Limits(
        calls: number(1...4), atOnce: number(1...3), failures: number(0...2), cancellations: number(0...1),
        overlaps: number(0...1) == 1, size: number(1...4))
      let plots = scenarios(limits, [.init(isEvent: false, family: 0), .init(isEvent: true, family: 1, limit: 1)])
      #expect(!plots.isEmpty && Set(plots.map(\.steps)).count == plots.count)
      for plot in plots {
        let moves = Array(plot.steps.joined())
        let calls = moves.count { $0 == .call(action: 0) || $0 == .callAgain(action: 0) }
        let shared = plot.steps.flatMap { $0.dropFirst() }.filter { $0 != .callAgain(action: 0) }
        let overlaps = shared.map { if case .cancel = $0 { 1 } else { 2 } }.reduce(0, +)
        let failures = moves.count { if case .fail = $0 { true } else { false } }
        #expect(plot.size == moves.map(\.size).reduce(0, +) + overlaps && plot.size <= limits.size)
        #expect(calls <= limits.calls && plot.callers <= 3 && (limits.overlaps || overlaps == 0))
        #expect(failures <= limits.failures && plot.cancelled.count <= limits.cancellations)
        #expect(moves.count { $0 == .event(action: 1) } <= 1)
        #expect(Set(moves.compactMap(\.request)).count == moves.compactMap(\.request).count)
      }
    }
  }

  @Test func aLongerScenarioKeepsWhatMustHappenOnceOrNever() {
    let single = Plot.Limits(calls: 1, atOnce: 1, failures: 0, cancellations: 0, overlaps: true, size: 2).stretched(
      by: 4)
    #expect([single.calls, single.atOnce, single.failures, single.cancellations, single.size] == [1, 1, 0, 0, 6])
    let usual = Plot.Limits(calls: 3, atOnce: 3, failures: 2, cancellations: 1, overlaps: true, size: 5).stretched(
      by: 4)
    #expect([usual.calls, usual.callers, usual.atOnce, usual.failures, usual.cancellations] == [7, 7, 7, 6, 5])
  }

  @Test func aScenarioIsToldInWords() {
    let narrator = Narrator(
      phrases: ["ask for Oslo", "flush", "the disk fills up"], requests: ["download", "download", "save"])
    let call = Plot.Move.call(action: 0)
    #expect(
      narrator.tell([[call], [call], [call], [.fail(request: 0)], [.cancel(caller: 1)]])
        == "Three callers ask for Oslo. The first download fails, and the second caller is cancelled.")
    #expect(
      narrator.tell([[call, call], [.answer(request: 2), .event(action: 2)]], afterwards: [1, 0])
        == "Two callers ask for Oslo at the same moment. The save succeeds just as the disk fills up. "
        + "Afterwards, a new caller flushes, and then asks for Oslo.")
    #expect(
      narrator.tell([[call, .callAgain(action: 1)], [.cancel(caller: 0)]])
        == "A caller asks for Oslo and, as soon as that ends, flushes. The caller is cancelled.")
    #expect(["retry it", "pay", "go"].map(Narrator.singular) == ["retries it", "pays", "goes"])
  }

  /// Each call adds one to a counter and returns it, so the results alone say which order it must have been.
  @Test func aHistoryIsExplainedExactlyWhenItsOnlyOrderIsAllowed() {
    var random = SeededGenerator(seed: 3)
    for _ in 0..<300 {
      let calls = (1...4).shuffled(using: &random).enumerated().map { caller, result in
        let start = Int.random(in: 0...2, using: &random)
        return (start: start, end: start + Int.random(in: 0...2, using: &random), caller: caller, result: result)
      }
      let history = History<Int>(
        calls.map { call in
          .init(start: call.start, end: call.end, caller: call.caller) { count in
            count += 1
            return count == call.result
          }
        })
      let isAllowed = calls.allSatisfy { one in calls.allSatisfy { one.end >= $0.start || one.result < $0.result } }
      #expect(history.isExplained(by: 0) == isAllowed && !history.isExplained(by: 1))
    }
  }

  @Test func samplingDrawsEveryScenarioBeforeAnyTwice() {
    var (tree, random, drawn) = (MoveTree(), SeededRandom(seed: 1), Set<[Int]>())
    // One scenario of one move, and eight of three.
    for _ in 1...9 {
      #expect(!tree.hasDrawnAll)
      var moves = [tree.draw(among: 3, isRare: true, using: &random)]
      while moves[0] > 0, moves.count < 3 { moves.append(tree.draw(among: 2, isRare: false, using: &random)) }
      tree.endScenario()
      drawn.insert(moves)
    }
    #expect(drawn.count == 9 && tree.count == 9 && tree.hasDrawnAll)
  }
}
