import Foundation

/// The `run` of an exploration record: what each strand did, by address.
struct RecordedRun: Decodable {
  struct Mark: Decodable {
    enum Kind: String, Decodable {
      case read, write, lock, standIn, work, resume, cancel, finish, suspend, stuck, loop, trap, option
    }

    var kind: Kind
    var strand: Int
    var isolation: String
    /// Offsets into the executable, innermost first.
    var frames: [UInt]
    var object: Int?
    /// The strand that this one waits for.
    var other: Int?
    var detail: String?
    var isRacing: Bool
  }

  struct Stretch: Decodable {
    var strand: Int
    var lane: Span.Lane
    var label: String
    var start: Int
    var length: Int
    var droppedFrames: Int
  }

  var marks: [Mark]?
  var options: [Mark]?
  var spans: [Stretch]?
  /// The names that the code gave its tasks, by strand.
  var names: [String: String]?
  /// Where the program was when a signal ended it.
  var place: [UInt]?
  var outcomes: [String]?

  init?(record: Data) {
    struct Envelope: Decodable {
      struct Payload: Decodable { var run: RecordedRun? }
      var payload: Payload
    }
    guard let run = try? JSONDecoder().decode(Envelope.self, from: record).payload.run else { return nil }
    self = run
  }

  var addresses: Set<UInt> { Set(((marks ?? []) + (options ?? [])).flatMap(\.frames) + (place ?? [])) }
}
