/// What each strand did in one run, by address. The runner turns the addresses into lines.
package struct RecordedRun: Sendable, Equatable, Codable {
  package var marks: [Mark] = []
  /// Under `play`, what the learner may choose next. Each has the action `option`.
  package var options: [Mark] = []
  package var stretches: [Stretch] = []
  /// The names that the code gave its tasks, by strand.
  package var names: [Int: String] = [:]

  package init() {}
}

/// Something that a strand did, and where.
package struct Mark: Sendable, Equatable, Codable {
  package enum Action: Sendable, Equatable, Codable {
    case read, write, lock, standIn, resume, cancel, finish, suspend, loop, trap
    /// Tried a lock, and found it taken.
    case refusedLock
    case work(milliseconds: Int)
    case stuck(Obstacle)
    case option(Option)
  }

  package var action: Action
  package var strand: Int
  package var isolation: Isolation
  /// Offsets into the executable, innermost first.
  package var frames: [UInt]
  /// A number for the variable or resource that it touched.
  package var object: Int?
  /// The strand that it waits for.
  package var other: Int?
  /// Whether the variable is known only from being passed `inout`, and so is most likely a task's own.
  package var isLocal: Bool = false
  package var isRacing: Bool = false

  package init(_ action: Action, strand: Int, isolation: Isolation, frames: [UInt]) {
    self.action = action
    self.strand = strand
    self.isolation = isolation
    self.frames = frames
  }
}

package enum Isolation: Sendable, Equatable, Codable {
  case nonisolated, mainActor
  case actor(type: String)
}

/// The things that strands compete for.
package enum ResourceKind: String, Sendable, Codable {
  case actor, lock, stream, semaphore, atomic, standIn, cancellation, groupOrder
}

/// What a stuck strand waits for.
package enum Obstacle: Sendable, Equatable, Codable {
  case resource(ResourceKind)
  case task, group, continuation
}

/// One answer to a question that the search is asked.
package enum Option: Sendable, Equatable, Codable {
  /// The strand takes its next step. For an actor, the mark's isolation says which.
  case step(ResourceKind)
  case answer(Int, to: Question)
}

package enum Question: String, Sendable, Codable {
  /// Whether a reply comes at once (0) or late (1).
  case latency
  /// A number that a stand-in asks for.
  case standIn
}

/// Virtual time that a strand spent in a stand-in, in nanoseconds.
package struct Stretch: Sendable, Equatable, Codable {
  package enum Lane: String, Sendable, Codable {
    case main, pool, waiting
  }

  package var strand: Int
  package var lane: Lane
  package var label: String
  package var start: Int64
  package var length: Int64
  package var droppedFrames: Int

  package init(strand: Int, lane: Lane, label: String, start: Int64, length: Int64, droppedFrames: Int = 0) {
    self.strand = strand
    self.lane = lane
    self.label = label
    self.start = start
    self.length = length
    self.droppedFrames = droppedFrames
  }
}
