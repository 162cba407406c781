/// What stand-ins keep, and what starts afresh with each run of a test.
package struct RunState {
  package var load: MainActorWork = MainActorWork()
  package var values: [ObjectIdentifier: any Sendable] = [:]
  package var shown: [String] = []
  /// Tells the run's scenario, if it has one.
  package var story: (@Sendable () -> String)?

  package init() {}
}

/// How hard the main actor has been worked, in virtual cost.
package struct MainActorWork: Sendable {
  private static let framesPerSecond: Int = 60

  package private(set) var blocked: Duration = .zero
  package private(set) var droppedFrames: Int = 0
  package internal(set) var hops: Int = 0
  private var unbroken: Duration = .zero

  package mutating func charge(_ cost: Duration) {
    droppedFrames += Self.frames(in: unbroken + cost) - Self.frames(in: unbroken)
    unbroken += cost
    blocked += cost
  }

  package mutating func endTurn() { unbroken = .zero }

  private static func frames(in duration: Duration) -> Int { Int((duration * framesPerSecond).components.seconds) }
}
