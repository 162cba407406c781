import InterleavingWire

/// Follows a learner's choices, and stops at the first one that they have not made yet.
final class Play: Search {
  private var choices: ArraySlice<Int>
  /// The scenario's moves, which are not the learner's to choose.
  private var moves: ArraySlice<Int>
  /// If nothing cancels, there is no point in asking who checks for cancellation first.
  private let asksAboutCancellation: Bool

  init(choices: [Int], moves: [Int] = [], asksAboutCancellation: Bool) {
    self.choices = choices[...]
    self.moves = moves[...]
    self.asksAboutCancellation = asksAboutCancellation
  }

  func beginRun() -> Bool { true }

  func pick(from strands: [Strand], preferred: Int, in world: World) -> Int? {
    if strands.count == 1 { return 0 }
    if !asksAboutCancellation, let quiet = strands.firstIndex(where: { $0.operation?.resource.kind == .cancellation }) {
      return quiet
    }
    // In the order they were made, so that a task keeps its place in the list.
    let order = strands.indices.sorted { strands[$0].id < strands[$1].id }
    if let choice = choices.popFirst(), order.indices.contains(choice) { return order[choice] }
    world.witness?.noteOptions(order.map { (strands[$0], .step(strands[$0].operation!.resource.kind)) })
    return nil
  }

  func choose(among count: Int, for question: Question, in world: World) -> Int? {
    if question == .move { return min(moves.popFirst() ?? 0, count - 1) }
    if let choice = choices.popFirst(), (0..<count).contains(choice) { return choice }
    world.witness?.noteOptions((0..<count).map { (world.running, .answer($0, to: question)) })
    return nil
  }
}
