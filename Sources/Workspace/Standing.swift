import Curriculum

/// Where the learner is in the course, read at one moment.
public struct Standing: Sendable, Equatable {
  public struct Entry: Sendable, Equatable {
    public let exercise: Exercise
    public let state: ExerciseState
    /// Whether the source was last judged by an engine that cannot decide it.
    public let needsExplorer: Bool
    public let hintsShown: Int

    public init(exercise: Exercise, state: ExerciseState, needsExplorer: Bool = false, hintsShown: Int = 0) {
      self.exercise = exercise
      self.state = state
      self.needsExplorer = needsExplorer
      self.hintsShown = hintsShown
    }

    /// Whether the learner still has something to do here.
    public var isPending: Bool { state != .passed && !needsExplorer }
  }

  /// In teaching order.
  public let entries: [Entry]
  private let lastOpened: String?

  public init(entries: [Entry], lastOpened: String? = nil) {
    self.entries = entries
    self.lastOpened = lastOpened
  }

  public subscript(id: String) -> Entry? { entries.first { $0.exercise.id == id } }

  public var passedCount: Int { entries.count { $0.state == .passed } }

  /// The exercise to work on: the one last opened while it is pending, else the next. Nil when none is left.
  public var current: Exercise? {
    guard let entry = lastOpened.flatMap({ self[$0] }) else { return entries.first(where: \.isPending)?.exercise }
    return entry.isPending ? entry.exercise : next(after: entry.exercise)
  }

  /// The next pending exercise other than this one, wrapping round to any that were skipped.
  public func next(after exercise: Exercise) -> Exercise? {
    let index = entries.firstIndex { $0.exercise.id == exercise.id }
    let others = index.map { Array(entries[($0 + 1)...] + entries[..<$0]) } ?? entries
    return others.first(where: \.isPending)?.exercise
  }
}
