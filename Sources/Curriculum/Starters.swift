import Foundation

/// The untouched text of every exercise, by id. `author sync` generates the file.
public struct Starters: Sendable, Equatable {
  private struct File: Encodable {
    let version: Int
    let starters: [String: [String]]
  }

  public static let path: String = "Lessons/starters.json"

  private var texts: [String: String] = [:]

  public init() {}

  public init(bytes: [UInt8]) throws(FileProblem) {
    for (id, node) in try JSONNode.parse(bytes, file: Self.path, version: 1).required("starters").members() {
      texts[id] = try node.array().map { (line) throws(FileProblem) in try line.string() }.joined(separator: "\n")
    }
  }

  /// A workspace that has no such file has no starters.
  public static func load(root: URL) throws(FileProblem) -> Starters {
    guard FileManager.default.fileExists(atPath: root.appendingPathComponent(path).path) else { return Starters() }
    return try Starters(bytes: PlainText.bytes(at: path, in: root))
  }

  public var ids: [String] { texts.keys.sorted() }

  public subscript(id: String) -> [UInt8]? {
    get { texts[id].map { Array($0.utf8) } }
    set { texts[id] = newValue.map(PlainText.decode) }
  }

  /// The stored starter, or the file in `Exercises` for an exercise that has none yet.
  package func source(of exercise: Exercise, in course: Course) throws -> [UInt8] {
    try self[exercise.id] ?? course.bytes(at: exercise.path)
  }

  /// Whether the source is that exercise's starter, line endings apart.
  public func isPristine(_ source: [UInt8], id: String) -> Bool { texts[id] == PlainText.decode(source) }

  /// One source line to a line, so that a change to a starter is readable in a diff.
  public func encoded() throws -> [UInt8] {
    try JSONEncoder.fileBytes(of: File(version: 1, starters: texts.mapValues(PlainText.lines)))
  }
}
