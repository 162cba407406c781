import Foundation

/// One line that a child wrote to descriptor 3: Swift Testing's event stream, and the engine's own records.
enum Record {
  struct Location: Decodable {
    var fileID: String?
    var line: Int
  }

  struct Test: Decodable {
    var id: String
    var kind: String
    var name: String
    var displayName: String?
    var sourceLocation: Location?
  }

  struct Event: Decodable {
    struct Issue: Decodable {
      var isFailure: Bool?
      var isKnown: Bool?
      var sourceLocation: Location?

      var fails: Bool { isFailure ?? (isKnown != true) }
    }

    struct Message: Decodable {
      var symbol: String
      var text: String
    }

    var kind: String
    var testID: String?
    var issue: Issue?
    var messages: [Message]?
  }

  struct Exploration: Decodable {
    var schedules: Int
    var exhaustive: Bool
    var failure: String?
    var summary: String?
    var note: String?
    var needsExplorer: Bool?
    var dependsOnOrder: Bool?
    var schedule: String?
  }

  case test(Test)
  case event(Event)
  /// With its whole line, which also holds the run that the tracer reads.
  case exploration(Exploration, line: Data)
  /// A sign of life, or a kind that a later version added.
  case unknown
  /// A line that may have said anything, a failure included.
  case unreadable

  init(line: Data) {
    self = (try? JSONDecoder().decode(Envelope.self, from: line).record(line)) ?? .unreadable
  }

  static func all(in bytes: [UInt8]) -> [Record] {
    Data(bytes).split(separator: 0x0A).map { Record(line: Data($0)) }
  }

  private struct Envelope: Decodable {
    private enum CodingKeys: CodingKey {
      case kind, payload
    }

    let record: (Data) -> Record

    init(from decoder: any Decoder) throws {
      let fields = try decoder.container(keyedBy: CodingKeys.self)
      switch try fields.decode(String.self, forKey: .kind) {
      case "test":
        let test = try fields.decode(Test.self, forKey: .payload)
        record = { _ in .test(test) }
      case "event":
        let event = try fields.decode(Event.self, forKey: .payload)
        record = { _ in .event(event) }
      case "exploration":
        let exploration = try fields.decode(Exploration.self, forKey: .payload)
        record = { .exploration(exploration, line: $0) }
      default:
        record = { _ in .unknown }
      }
    }
  }
}
