/// One scenario as far as it has got, and the moves that could come next.
///
/// A scenario is a list of steps, between which everything comes to rest. A step is one move, or several that happen
/// at the same moment. Each move adds to the scenario's size, which is what keeps their number finite.
package struct Plot: Sendable {
  package struct Limits: Sendable {
    var calls: Int
    var atOnce: Int
    var failures: Int
    var cancellations: Int
    var overlaps: Bool
    var size: Int
    var callers: Int = Plot.usualCallers

    package init(calls: Int, atOnce: Int, failures: Int, cancellations: Int, overlaps: Bool, size: Int) {
      (self.calls, self.failures, self.cancellations, self.size) = (calls, failures, cancellations, size)
      (self.atOnce, self.overlaps) = (atOnce, overlaps)
    }

    /// The limits of a longer scenario. What happens once at most, or never, still does.
    package func stretched(by extra: Int) -> Limits {
      var limits = self
      limits.size += extra
      if calls > 1 { (limits.calls, limits.callers) = (calls + extra, callers + extra) }
      if atOnce >= Plot.usualCallers { limits.atOnce += extra }
      if failures > 0 { limits.failures += extra }
      if cancellations > 0 { limits.cancellations += extra }
      return limits
    }
  }

  /// An operation or an event, with one of its sample values.
  package struct Action: Sendable {
    package let isEvent: Bool
    /// Its place among the keys. Keys are interchangeable, so none is used before those ahead of it have been.
    let key: Int?
    /// Actions of one family differ only in their value, and together happen at most `limit` times.
    let family: Int
    let limit: Int
    /// Whether it has a condition. That is asked at rest, and so is good for only one occurrence in a step.
    let isGuarded: Bool

    package init(isEvent: Bool, key: Int? = nil, family: Int, limit: Int = .max, isGuarded: Bool = false) {
      (self.isEvent, self.key, self.family, self.limit) = (isEvent, key, family, limit)
      self.isGuarded = isGuarded
    }
  }

  /// In the order in which the moves of one step are listed.
  package enum Move: Sendable, Hashable, Comparable {
    case answer(request: Int)
    case fail(request: Int)
    /// A new caller makes its first call.
    case call(action: Int)
    case event(action: Int)
    case cancel(caller: Int)
    /// The newest caller makes a second call as soon as its first has ended.
    case callAgain(action: Int)

    /// Every request is answered in the end, so that alone is free.
    var size: Int { if case .answer = self { 0 } else { 1 } }
  }

  /// What there is to act on.
  package struct Cast: Sendable {
    /// The requests that wait for an answer.
    package var requests: [(id: Int, canFail: Bool)] = []
    /// The callers that have returned.
    package var returned: Set<Int> = []
    /// The events that cannot happen now.
    package var barred: Set<Int> = []

    package init() {}
  }

  /// A move, or nil for making none, and what it adds to the size.
  package typealias Option = (move: Move?, size: Int)

  static let usualCallers: Int = 3
  /// What it adds for a move to share a step. It multiplies the schedules more than any other move does.
  static let overlapSize: Int = 2
  /// The same for a cancellation, which has few places to land, and finds more bugs there.
  static let cancellingOverlapSize: Int = 1
  /// Code that keeps making requests is left to itself after this many steps.
  static let mostSteps: Int = 40

  private let limits: Limits
  private let actions: [Action]
  package private(set) var steps: [[Move]] = []
  package private(set) var size: Int = 0
  package private(set) var callers: Int = 0
  package private(set) var cancelled: Set<Int> = []
  private var (calls, failures, keys): (Int, Int, Int) = (0, 0, 0)
  private var uses: [Int: Int] = [:]

  package init(limits: Limits, actions: [Action]) {
    self.limits = limits
    self.actions = actions
  }

  /// The calls of the callers that have been cancelled, which may each have two.
  package var cancelledCalls: Int {
    var caller = -1
    return steps.joined().count { move in
      if move.isCall { caller += 1 }
      return (move.isCall || move >= .callAgain(action: 0)) && cancelled.contains(caller)
    }
  }

  /// The ways to begin the next step. The first adds the least, and nil ends the scenario.
  package func openings(in cast: Cast) -> [Option] {
    guard steps.count < Self.mostSteps else { return [(nil, 0)] }
    let options = fitting(moves(in: cast), adding: 0)
    return cast.requests.isEmpty && (!steps.isEmpty || options.isEmpty) ? [(nil, 0)] + options : options
  }

  /// What else could happen at the same moment. The explorer tries both orders, so only one is listed.
  package func companions(in cast: Cast) -> [Option] {
    guard limits.overlaps, size + Self.cancellingOverlapSize < limits.size,
      let last = steps.last?.last(where: { $0 < .callAgain(action: 0) })
    else { return [(nil, 0)] }
    let ended = steps[steps.count - 1].compactMap(\.request)
    var others = moves(in: cast).filter { $0 >= last && !($0.request.map(ended.contains) ?? false) }
    if case .event(let action) = last, actions[action].isGuarded { others.removeAll { $0 == last } }
    let split = others.firstIndex { $0 >= .cancel(caller: 0) } ?? others.count
    return [(nil, 0)] + fitting(others[..<split], adding: Self.overlapSize)
      + fitting(others[split...], adding: Self.cancellingOverlapSize)
  }

  /// The second calls that a caller who has just been added could make.
  package var secondCalls: [Option] {
    guard case .call = steps.last?.last, calls < limits.calls else { return [(nil, 0)] }
    return [(nil, 0)] + fitting(usable(isEvent: false).map(Move.callAgain), adding: 0)
  }

  /// Whether a call that does not wait, such as a save, may fail now.
  package var canFail: Bool { failures < limits.failures && size < limits.size }

  package mutating func beginStep() { steps.append([]) }

  package mutating func make(_ move: Move, size added: Int) {
    steps[steps.count - 1].append(move)
    size += added
    switch move {
    case .answer: break
    case .fail: failures += 1
    case .cancel(let caller): cancelled.insert(caller)
    case .call(let action), .callAgain(let action), .event(let action):
      if case .call = move { callers += 1 }
      if !actions[action].isEvent { calls += 1 }
      uses[actions[action].family, default: 0] += 1
      if actions[action].key == keys { keys += 1 }
    }
  }

  private func moves(in cast: Cast) -> [Move] {
    var moves = cast.requests.map { Move.answer(request: $0.id) }
    guard size < limits.size else { return moves }
    if failures < limits.failures { moves += cast.requests.filter(\.canFail).map { .fail(request: $0.id) } }
    if callers < limits.callers, calls < limits.calls, callers - cast.returned.count < limits.atOnce {
      moves += usable(isEvent: false).map(Move.call)
    }
    moves += usable(isEvent: true).filter { !cast.barred.contains($0) }.map(Move.event)
    guard cancelled.count < limits.cancellations else { return moves }
    return moves + (0..<callers).filter { !cast.returned.contains($0) && !cancelled.contains($0) }.map(Move.cancel)
  }

  private func usable(isEvent: Bool) -> [Int] {
    actions.indices.filter { index in
      let action = actions[index]
      return action.isEvent == isEvent && action.key ?? 0 <= keys && uses[action.family, default: 0] < action.limit
    }
  }

  private func fitting(_ moves: some Sequence<Move>, adding extra: Int) -> [Option] {
    moves.map { ($0, $0.size + extra) }.filter { size + $0.size <= limits.size }
  }
}

extension Plot.Move {
  var isCall: Bool { if case .call = self { true } else { false } }

  /// The request that it ends.
  package var request: Int? {
    switch self {
    case .answer(let request), .fail(let request): request
    case .call, .callAgain, .event, .cancel: nil
    }
  }
}
