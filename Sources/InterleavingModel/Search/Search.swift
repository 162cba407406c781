import InterleavingWire

/// A strategy for choosing schedules. One value serves all the runs of an exploration.
package protocol Search: AnyObject {
  /// Prepares the next run, or returns false if there is none.
  func beginRun() -> Bool
  /// Which of the strands goes next. `preferred` is the one that makes no switch. Nil drops the run.
  func pick(from strands: [Strand], preferred: Int, in world: World) -> Int?
  /// An answer below `count`. Nil drops the run.
  func choose(among count: Int, for question: Question, in world: World) -> Int?

  // For a search that learns from the runs that it has made.
  func observe(_ event: Event, in world: World)
  func wantsRaces(at event: Int) -> Bool
  /// What happens next depends on every step that has not been taken.
  func wakeAll()
  /// The operation competes with the earlier event, and could have come first.
  func reverse(_ event: Event, and operation: Operation, of strand: Strand)
}

extension Search {
  package func observe(_ event: Event, in world: World) {}
  package func wakeAll() {}
  package func wantsRaces(at event: Int) -> Bool { false }
  package func reverse(_ event: Event, and operation: Operation, of strand: Strand) {}
}
