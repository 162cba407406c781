/// The calls of one scenario and their results, to be held against a sequential model (Herlihy and Wing, 1990).
package struct History<Model> {
  package struct Call {
    /// It began no earlier than `start`, and had ended by `end`. So it comes before each call with a later start.
    let start: Int
    let end: Int
    let caller: Int
    /// Makes the call on the model, and says whether that gave the same result.
    let agrees: (inout Model) -> Bool

    package init(start: Int, end: Int, caller: Int, agrees: @escaping (inout Model) -> Bool) {
      (self.start, self.end, self.caller, self.agrees) = (start, end, caller, agrees)
    }
  }

  /// Each caller's are in the order in which it made them.
  private let calls: [Call]

  package init(_ calls: [Call]) { self.calls = calls }

  /// Whether making the calls one at a time gives their results, in some order that their overlaps allow.
  package func isExplained(by model: Model) -> Bool { isExplained(Array(calls.indices), by: model) }

  private func isExplained(_ left: [Int], by model: Model) -> Bool {
    left.isEmpty
      || left.contains { next in
        var model = model
        return !left.contains { comes($0, before: next) } && calls[next].agrees(&model)
          && isExplained(left.filter { $0 != next }, by: model)
      }
  }

  private func comes(_ one: Int, before other: Int) -> Bool {
    calls[one].end < calls[other].start || (calls[one].caller == calls[other].caller && one < other)
  }
}
