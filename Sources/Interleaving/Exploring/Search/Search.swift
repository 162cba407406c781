/// A strategy for choosing schedules. One value serves all the runs of an exploration.
protocol Search: AnyObject {
  /// Prepares the next run, or returns false if there is none.
  func beginRun() -> Bool
  /// Which of the strands goes next. `preferred` is the one that makes no switch. Nil drops the run.
  func pick(from strands: [Strand], preferred: Int, in world: World) -> Int?
  /// A value that a stand-in asks for. Nil drops the run.
  func choose(among count: Int, meanings: [String]?, in world: World) -> Int?

  // For a search that learns from the runs that it has made.
  func observe(_ event: Event, in world: World)
  func wantsRaces(at event: Int) -> Bool
  /// The operation competes with the earlier event, and could have come first.
  func reverse(_ event: Event, and operation: Operation, of strand: Strand)
}

extension Search {
  func observe(_ event: Event, in world: World) {}
  func wantsRaces(at event: Int) -> Bool { false }
  func reverse(_ event: Event, and operation: Operation, of strand: Strand) {}
}
