extension Array where Element: Sendable {
  /// Works on at most `jobs` elements at once, and receives the results in the array's order.
  func forEachInOrder<Result: Sendable>(
    jobs: Int, _ work: @escaping @Sendable (Element) async throws -> Result, receive: (Element, Result) -> Void
  ) async throws {
    try await withThrowingTaskGroup(of: (index: Int, result: Result).self) { group in
      var waiting = indices[...]
      var early: [Int: Result] = [:]
      var received = 0
      func startNext() {
        guard let index = waiting.popFirst() else { return }
        group.addTask { (index, try await work(self[index])) }
      }
      for _ in 0..<Swift.min(Swift.max(jobs, 1), count) { startNext() }
      while let (index, result) = try await group.next() {
        try Task.checkCancellation()
        startNext()
        early[index] = result
        while let next = early.removeValue(forKey: received) {
          receive(self[received], next)
          received += 1
        }
      }
    }
  }
}
