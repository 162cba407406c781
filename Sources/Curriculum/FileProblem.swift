/// What is wrong with a file that a person wrote or a tool saved, and where.
public struct FileProblem: Error, Sendable, Equatable, CustomStringConvertible {
  /// The path as the reader knows it, so relative to the workspace for a course file.
  public let file: String
  public let line: Int?
  /// The cause, then the next step where it is not obvious.
  public let cause: String

  public init(file: String, line: Int? = nil, cause: String) {
    self.file = file
    self.line = line
    self.cause = cause
  }

  public var description: String { "\(file)\(line.map { ":\($0)" } ?? ""): \(cause)" }
}
