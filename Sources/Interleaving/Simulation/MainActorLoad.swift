/// How hard the main actor has been worked in this run, in virtual cost.
public struct MainActorLoad: Sendable {
  /// The time that stand-ins have kept it busy.
  public private(set) var blocked: Duration = .zero
  /// One for each full 1/60 s that it was busy without a break.
  public private(set) var droppedFrames: Int = 0
  /// How often a task has moved to it, or started on it. Only the exploring engine can count them.
  public internal(set) var hops: Int = 0

  private var unbroken: Duration = .zero

  mutating func charge(_ cost: Duration) {
    droppedFrames += Self.frames(in: unbroken + cost) - Self.frames(in: unbroken)
    unbroken += cost
    blocked += cost
  }

  mutating func endTurn() { unbroken = .zero }

  private static func frames(in duration: Duration) -> Int { Int((duration * 60).components.seconds) }
}

/// The load on the main actor so far in this run.
public var mainActorLoad: MainActorLoad { currentStage.withState { $0.load } }
