/// Picks the moves of one long scenario. Each favours one kind, so that some have a crowd of callers and others a run of
/// failures, which even chances would hardly ever give.
package struct Temperament: Sendable {
  /// Out of this many picks, all but one go to the favoured kind if they can.
  private static let insistence: Int = 5

  private var random: SeededRandom
  private let favoured: Int

  package init(seed: Int) {
    random = SeededRandom(seed: seed)
    favoured = abs(seed % 5)
  }

  /// If `isRare`, the first option is to do nothing more in this step, and is the usual one.
  package mutating func pick(from options: [Plot.Option], isRare: Bool) -> Int {
    let moves = options.indices.filter { options[$0].move != nil }
    if moves.isEmpty || (isRare && random.below(Self.insistence) > 0) { return 0 }
    let liked = moves.filter { likes(options[$0].move!) }
    let pool = liked.isEmpty || random.below(Self.insistence) == 0 ? moves : liked
    return pool[random.below(pool.count)]
  }

  private func likes(_ move: Plot.Move) -> Bool {
    switch move {
    case .fail: favoured == 0 || favoured == 3
    case .call, .callAgain, .event: (1...3).contains(favoured)
    case .answer: favoured == 2
    case .cancel: false
    }
  }
}
