/// The choices that made a run's scenario.
struct ScenarioChoices {
  var moves: [Int] = []
  var size: Int = 0
  /// While a move is being chosen, what each would add to the size.
  var sizes: [Int] = []
}

// What a scenario asks of the world. Its moves are choices like any other, so one search covers scenarios and
// schedules together, and a replay token holds both.
extension World {
  /// An index into `sizes`. The search tries each, and those that add least first.
  package func chooseMove(adding sizes: [Int]) -> Int {
    scenario.sizes = sizes
    let choice = choose(among: sizes.count, for: .move)
    scenario.size += sizes[choice]
    scenario.sizes = []
    if sizes.count > 1 { scenario.moves.append(choice) }
    return choice
  }

  /// A mark in the list of tasks, for `noteUnfinishedTasks`.
  package var taskCount: Int { strands.count }

  /// How many of the tasks that were made since the mark have not ended. The trace shows where each is waiting.
  package func noteUnfinishedTasks(since mark: Int) -> Int {
    let left = strands[mark...].filter { $0.task != nil && !$0.isFinished && !$0.isTimer && $0 !== running }
    noteObstacles(of: left)
    return left.count
  }
}
