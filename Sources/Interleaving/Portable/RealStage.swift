import Dispatch
import Synchronization

/// Stand-ins on the real runtime. Short seeded delays take the place of the explorer's choices.
final class RealStage: Stage, Sendable {
  static let shared: RealStage = RealStage()

  private struct Script {
    var run: Int = 0
    var random: SeededRandom = SeededRandom(seed: 0)
    var replies: Int = 0
    var waits: Int = 0
    var isTurnOpen: Bool = false
    var state: RunState = RunState()
  }

  private let script: Mutex<Script> = Mutex(Script())

  var isOnMainActor: Bool { System.isOnMainQueue }

  /// Whether no thread but the caller's has anything to do, and no stand-in has a reply on its way.
  var isQuiet: Bool { script.withLock { $0.waits <= 0 } && System.runnableThreads() <= 1 }

  func beginRun(_ run: Int) { script.withLock { $0 = Script(run: run, random: SeededRandom(seed: run)) } }

  func approach(_ object: AnyObject, to use: Use) {
    // A long loop would otherwise spend all its time here.
    let delay = script.withLock { $0.run >= 3 && $0.random.below(4) == 0 ? $0.random.below(300) : 0 }
    if delay > 0 { System.pause(microseconds: delay) }
  }

  /// The first runs take the telling cases in turn: all slow, later replies first, all instant.
  func chooseLatency() -> Duration? {
    script.withLock { script in
      script.replies += 1
      switch script.run {
      case 0: return .milliseconds(8)
      case 1: return .milliseconds(max(1, 32 >> (script.replies - 1)))
      case 2: return nil
      default: return script.random.below(3) == 0 ? nil : .microseconds(500 + script.random.below(6000))
      }
    }
  }

  func choose(among count: Int) -> Int { script.withLock { $0.random.below(count) } }

  func work(for duration: Duration, label: String) {
    if isOnMainActor {
      let opensTurn = script.withLock { script in
        script.state.load.charge(duration)
        defer { script.isTurnOpen = true }
        return !script.isTurnOpen
      }
      // The main queue is first in, first out, so this runs as soon as the caller gives way.
      if opensTurn { DispatchQueue.main.async(execute: endTurn) }
    }
    // Sleeping would make the thread look idle.
    let end = ContinuousClock.now + min(duration / 50, .milliseconds(2))
    while ContinuousClock.now < end {}
  }

  @Sendable private func endTurn() {
    script.withLock { script in
      script.isTurnOpen = false
      script.state.load.endTurn()
    }
  }

  func beginWait() -> Duration {
    script.withLock { script in
      script.waits += 1
      return .seconds(script.run)  // Tells this run's waits from those that an earlier run left behind.
    }
  }

  func endWait(since start: Duration, label: String?) {
    script.withLock { if start == .seconds($0.run) { $0.waits -= 1 } }
  }

  func withState<Result>(_ body: (inout RunState) -> Result) -> Result {
    // The closures are this module's own, and none keeps the state.
    nonisolated(unsafe) let body = body
    nonisolated(unsafe) var result: Result?
    script.withLock { result = body(&$0.state) }
    return result!
  }

  func settle() async {
    var quietRounds = 0
    while quietRounds < 3 {
      await pause()
      quietRounds = isQuiet ? quietRounds + 1 : 0
    }
  }

  /// A short sleep that cancellation does not cut short, and that needs no thread of the cooperative pool.
  private func pause() async {
    await withUnsafeContinuation { (continuation: UnsafeContinuation<Void, Never>) in
      DispatchQueue.global().asyncAfter(deadline: .now() + .microseconds(500)) { continuation.resume() }
    }
  }
}
