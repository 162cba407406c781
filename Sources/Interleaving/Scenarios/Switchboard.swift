import InterleavingModel
import Synchronization
import Testing

/// Where a scenario's director and its stand-ins meet. It holds each request until the scenario answers it.
///
/// The explorer does not see this state, so using it adds no schedules. That is sound because the choices that depend
/// on it are made at rest, and are the same whichever order the requests came in.
final class Switchboard: Sendable {
  private enum Fate {
    case held, answered, failed, cancelled
  }

  private struct Request {
    let name: String
    let failure: (any Error)?
    var fate: Fate = .held
    var continuation: CheckedContinuation<Void, any Error>?
  }

  private struct State {
    var plot: Plot?
    /// Picks the moves in place of the stage, in a scenario that goes past its limits.
    var temperament: Temperament?
    var phrases: [@Sendable () -> String] = []
    var requests: [Request] = []
    var returned: Set<Int> = []
    var freshCalls: [Int] = []
    var isHolding: Bool = true
    /// Counts the steps, and then each later occasion on which everything was at rest.
    var time: Int = 0
    var lastFailure: Int = -1
    /// The calls that failed without having waited, each with the number of steps so far.
    var suddenFailures: [(request: Int, steps: Int)] = []
  }

  static var current: Switchboard? { currentStage.withState { $0.values[key] } as? Switchboard }
  private static let key: ObjectIdentifier = ObjectIdentifier(Switchboard.self)

  private let state: Mutex<State> = Mutex(State())
  private let sourceLocation: SourceLocation
  private let firstTask: Int = currentStage.taskCount

  private init(sourceLocation: SourceLocation) { self.sourceLocation = sourceLocation }

  // MARK: For the director

  static func open(sourceLocation: SourceLocation) -> Switchboard {
    let board = Switchboard(sourceLocation: sourceLocation)
    currentStage.withState { ($0.values[key], $0.story) = (board, board.story) }
    return board
  }

  /// Call it once the code under test has been let go of.
  @concurrent func close() async {
    await quiesce()
    let left = currentStage.noteLeftovers(since: firstTask)
    if left > 0 {
      complain("Everything has been released, and \(left == 1 ? "a task is" : "\(left) tasks are") still running.")
    }
    currentStage.withState { $0.values[Self.key] = nil }
  }

  func complain(_ text: String) { Issue.record(Comment(rawValue: text), sourceLocation: sourceLocation) }

  func begin(within limits: Plot.Limits, actions: [Plot.Action], phrases: [@Sendable () -> String]) {
    let stretch = currentStage.stretch
    let plot = Plot(limits: limits.stretched(by: stretch?.extra ?? 0), actions: actions)
    state.withLock {
      ($0.plot, $0.phrases, $0.temperament) = (plot, phrases, stretch.map { Temperament(seed: $0.seed) })
    }
  }

  /// Chooses the moves of the next step. Nil ends the scenario.
  func planStep(barring barred: Set<Int>) -> [Plot.Move]? {
    var (plot, cast) = state.withLock { state in
      var cast = Plot.Cast()
      let held = state.requests.indices.filter { state.requests[$0].fate == .held }
      cast.requests = held.sorted { (state.requests[$0].name, $0) < (state.requests[$1].name, $1) }
        .map { ($0, state.requests[$0].failure != nil) }
      (cast.returned, cast.barred) = (state.returned, barred)
      return (state.plot!, cast)
    }
    func choose(_ options: [Plot.Option], isRare: Bool) -> (move: Plot.Move, size: Int)? {
      let option = options[pick(from: options, isRare: isRare)]
      return option.move.map { ($0, option.size) }
    }
    var next = choose(plot.openings(in: cast), isRare: false)
    guard next != nil else { return nil }
    plot.beginStep()
    while let (move, size) = next {
      plot.make(move, size: size)
      next = choose(plot.secondCalls, isRare: true) ?? choose(plot.companions(in: cast), isRare: true)
    }
    state.withLock { ($0.plot, $0.time) = (plot, $0.time + 1) }
    return plot.steps.last
  }

  private func pick(from options: [Plot.Option], isRare: Bool) -> Int {
    state.withLock { $0.temperament?.pick(from: options, isRare: isRare) }
      ?? currentStage.chooseMove(adding: options.map(\.size), isRare: isRare)
  }

  func answer(_ request: Int, fails: Bool) { end(request, as: fails ? .failed : .answered) }

  func answerFromNowOn() {
    let count = state.withLock { state in
      (state.isHolding, state.time) = (false, state.time + 1)
      return state.requests.count
    }
    for request in 0..<count { end(request, as: .answered) }
  }

  var time: Int { state.withLock { $0.time } }

  func passTime() { state.withLock { $0.time += 1 } }

  func noteReturn(of caller: Int) { state.withLock { _ = $0.returned.insert(caller) } }

  func noteFreshCall(_ action: Int) {
    state.withLock { $0.freshCalls.append(action) }
    passTime()
  }

  func isCancelled(_ caller: Int) -> Bool { state.withLock { $0.plot?.cancelled.contains(caller) == true } }

  func hasRequestFailed(since start: Int) -> Bool { state.withLock { $0.lastFailure >= start } }

  @Sendable private func story() -> String {
    let state = state.withLock { $0 }
    var steps = state.plot?.steps ?? []
    // Such a failure is the outcome of its step, and is told after it.
    for (request, count) in state.suddenFailures.reversed() {
      steps[count - 1].removeAll { $0 == .fail(request: request) }
      steps.insert([.fail(request: request)], at: count)
    }
    return Narrator(phrases: state.phrases.map { $0() }, requests: state.requests.map(\.name))
      .tell(steps, afterwards: state.freshCalls)
  }

  // MARK: For stand-ins

  var scene: Simulation.Scene {
    state.withLock { state in
      func names(_ fate: Fate) -> [String] { state.requests.filter { $0.fate == fate }.map(\.name).sorted() }
      let waiting = (0..<(state.plot?.callers ?? 0)).filter { !state.returned.contains($0) }
      return Simulation.Scene(
        inFlight: names(.held), answered: names(.answered), failed: names(.failed), cancelled: names(.cancelled),
        waitingCallers: waiting.count, cancelledCalls: state.plot?.cancelledCalls ?? 0,
        waitingCancelledCallers: waiting.count { state.plot?.cancelled.contains($0) == true })
    }
  }

  @concurrent func hold(_ name: String, failure: (any Error)?, isCancellable: Bool) async throws {
    let request = state.withLock { state in
      state.requests.append(Request(name: name, failure: failure))
      return state.requests.count - 1
    }
    guard isCancellable else { return try await wait(for: request) }
    try await withTaskCancellationHandler {
      try await wait(for: request)
    } onCancel: {
      end(request, as: .cancelled)
    }
  }

  func fails(_ name: String) -> Bool {
    let canFail = state.withLock { $0.isHolding && $0.plot?.canFail == true && $0.plot?.steps.isEmpty == false }
    let fails = canFail && pick(from: [(nil, 0), (.fail(request: 0), 1)], isRare: true) == 1
    state.withLock { state in
      state.requests.append(Request(name: name, failure: nil, fate: fails ? .failed : .answered))
      guard fails else { return }
      state.plot?.make(.fail(request: state.requests.count - 1), size: 1)
      state.suddenFailures.append((state.requests.count - 1, state.plot?.steps.count ?? 0))
      state.lastFailure = state.time
    }
    return fails
  }

  private func wait(for request: Int) async throws {
    try await withCheckedThrowingContinuation { continuation in
      let ended: Request? = state.withLock { state in
        if state.requests[request].fate == .held, !state.isHolding { state.requests[request].fate = .answered }
        guard state.requests[request].fate == .held else { return state.requests[request] }
        state.requests[request].continuation = continuation
        return nil
      }
      if let ended { Self.resume(continuation, after: ended) }
    }
  }

  private func end(_ request: Int, as fate: Fate) {
    let ended: Request? = state.withLock { state in
      guard state.requests[request].fate == .held else { return nil }
      if fate == .failed { state.lastFailure = state.time }
      state.requests[request].fate = fate
      defer { state.requests[request].continuation = nil }
      return state.requests[request]
    }
    if let ended, let continuation = ended.continuation { Self.resume(continuation, after: ended) }
  }

  private static func resume(_ continuation: CheckedContinuation<Void, any Error>, after request: Request) {
    let error = request.fate == .cancelled ? CancellationError() : request.fate == .failed ? request.failure : nil
    continuation.resume(with: error.map(Result.failure) ?? .success(()))
  }
}
