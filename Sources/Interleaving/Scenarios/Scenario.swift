import InterleavingModel
public import Testing

/// The operations of some code under test, and the contract that they keep. `check` generates the rest: who calls
/// what, which requests fail, who is cancelled, and in which order all that happens.
///
/// Besides the contract that is stated, these always hold. A call throws only if its caller was cancelled, or a request
/// failed during it. Every caller returns. A fresh call works afterwards. No task outlives the code under test.
public final class Scenario<Model: Sendable> {
  var script: Script<Model> = Script()

  private init() {}

  /// Runs one scenario, and the test's trait reruns it for each of the others.
  ///
  /// - Parameters:
  ///   - model: The first state of a sequential model, which the calls that have a `model:` must agree with.
  ///   - calls: The most calls, which up to three callers make, one or two each.
  ///   - atOnce: The most callers that are under way together.
  ///   - failures: The most stand-in calls that fail.
  ///   - cancellations: The most callers that are cancelled.
  ///   - overlaps: Whether moves may happen at the same moment, with no rest between them.
  ///   - size: The most of everything together. A call, an event, a failure and a cancellation count 1 each, and
  ///     happening at the same moment as something else counts 2 more, or 1 for a cancellation.
  ///   - callsAgain: Whether each call that was made is made once more at the end.
  ///   - setUp: Makes the code under test, and describes it. It must not wait for a request to be answered.
  public nonisolated(nonsending) static func check(
    model: Model, calls: Int = 3, atOnce: Int = 3, failures: Int = 2, cancellations: Int = 1, overlaps: Bool = true,
    size: Int = 5,
    callsAgain: Bool = true,
    sourceLocation: SourceLocation = #_sourceLocation,
    _ setUp: nonisolated(nonsending) (Scenario) async throws -> Void
  ) async rethrows {
    guard EverySchedule.isApplied, !Simulation.isInScenario else {
      Issue.record(
        "A scenario needs a test with the trait .slowMachine or .everySchedule, and cannot be inside another.",
        sourceLocation: sourceLocation)
      return
    }
    let limits = Plot.Limits(
      calls: calls, atOnce: atOnce, failures: failures, cancellations: cancellations, overlaps: overlaps, size: size)
    let board = Switchboard.open(sourceLocation: sourceLocation)
    // The script holds the code under test, which must be let go of before its tasks are counted.
    do {
      let scenario = Scenario()
      try await setUp(scenario)
      await Director(script: scenario.script, model: model, board: board).play(within: limits, callsAgain: callsAgain)
    }
    await board.close()
  }

  // MARK: What can happen

  /// An operation. `phrase` follows "two callers", as "flush the buffer" does.
  public func call(
    _ phrase: String, @_inheritActorContext _ body: @escaping @isolated(any) @Sendable () async throws -> Void
  ) {
    script.add(phrase, isEvent: false) {
      try await body()
      return nil
    }
  }

  /// An operation with an argument. The value takes the place of `_` in the phrase, or else follows it.
  public func call<Value>(
    _ phrase: String, _ samples: Samples<Value>,
    @_inheritActorContext _ body: @escaping @isolated(any) @Sendable (Value) async throws -> Void
  ) {
    script.add(phrase, samples, isEvent: false) { value in
      try await body(value)
      return nil
    }
  }

  /// An operation that must seem to happen at one instant, as `model` does. One that throws must have had no effect.
  public func call<Result: Equatable & Sendable>(
    _ phrase: String, @_inheritActorContext _ body: @escaping @isolated(any) @Sendable () async throws -> Result,
    model: @escaping @Sendable (inout Model) -> Result
  ) {
    script.add(phrase, isEvent: false) { Script.Reply(try await body(), model: model) }
  }

  /// The same, with an argument.
  public func call<Value, Result: Equatable & Sendable>(
    _ phrase: String, _ samples: Samples<Value>,
    @_inheritActorContext _ body: @escaping @isolated(any) @Sendable (Value) async throws -> Result,
    model: @escaping @Sendable (inout Model, Value) -> Result
  ) {
    script.add(phrase, samples, isEvent: false) { value in Script.Reply(try await body(value)) { model(&$0, value) } }
  }

  /// Something that has no caller to cancel or to answer. `clause` is whole, as "the disk fills up" is.
  ///
  /// `condition` is asked while everything is at rest.
  public func event(
    _ clause: String, atMost limit: Int = .max,
    @_inheritActorContext when condition: (@isolated(any) @Sendable () async -> Bool)? = nil,
    @_inheritActorContext do body: @escaping @isolated(any) @Sendable () async throws -> Void
  ) {
    script.add(clause, isEvent: true, limit: limit, condition: condition) {
      try await body()
      return nil
    }
  }

  /// An event with a value, which takes the place of `_` in the clause, or else follows it.
  public func event<Value>(
    _ clause: String, _ samples: Samples<Value>, atMost limit: Int = .max,
    @_inheritActorContext do body: @escaping @isolated(any) @Sendable (Value) async throws -> Void
  ) {
    script.add(clause, samples, isEvent: true, limit: limit) { value in
      try await body(value)
      return nil
    }
  }

  // MARK: What must hold

  /// Runs after each step, when nothing more can happen until the scenario goes on.
  public func invariant(@_inheritActorContext _ body: @escaping @isolated(any) @Sendable () async throws -> Void) {
    script.invariants.append(body)
  }

  /// Runs once every request has been answered and every caller has returned, before the fresh calls and after them.
  public func atRest(@_inheritActorContext _ body: @escaping @isolated(any) @Sendable () async throws -> Void) {
    script.restChecks.append(body)
  }

  /// A value that is read at rest, and must be the model's. `name` is a noun, such as "the balance".
  public func observe<Result: Equatable & Sendable>(
    _ name: String, @_inheritActorContext _ body: @escaping @isolated(any) @Sendable () async throws -> Result,
    model: @escaping @Sendable (Model) -> Result
  ) {
    script.observations.append((name, { Script.Reply(try await body()) { model($0) } }))
  }

  /// Runs last, with each request answered at once. It may call the code under test, and should stop what `setUp` began.
  public func afterwards(@_inheritActorContext _ body: @escaping @isolated(any) @Sendable () async throws -> Void) {
    script.endings.append(body)
  }
}

extension Scenario where Model == Void {
  /// The same as `check(model:)`, for a contract that has no model.
  public nonisolated(nonsending) static func check(
    calls: Int = 3, atOnce: Int = 3, failures: Int = 2, cancellations: Int = 1, overlaps: Bool = true, size: Int = 5,
    callsAgain: Bool = true,
    sourceLocation: SourceLocation = #_sourceLocation,
    _ setUp: nonisolated(nonsending) (Scenario) async throws -> Void
  ) async rethrows {
    try await check(
      model: (), calls: calls, atOnce: atOnce, failures: failures, cancellations: cancellations, overlaps: overlaps,
      size: size,
      callsAgain: callsAgain,
      sourceLocation: sourceLocation, setUp)
  }
}

/// The arguments with which an operation or an event is tried.
public struct Samples<Value: Sendable>: Sendable {
  let values: [Value]
  let areKeys: Bool

  /// Values that each mean something, such as 0, an amount that fits and one that does not.
  public static func values(_ values: Value...) -> Samples { Samples(values: values, areKeys: false) }

  /// Values of which it only matters whether they are the same, so that "Oslo, Lima" stands for "Lima, Oslo" too. All
  /// the operations of a scenario that have keys must have the same ones.
  public static func keys(_ keys: Value...) -> Samples { Samples(values: keys, areKeys: true) }
}
