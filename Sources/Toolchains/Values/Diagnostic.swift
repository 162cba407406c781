/// A message about a place in a source file.
public struct Diagnostic: Sendable, Equatable, Codable {
  public enum Severity: String, Sendable, Codable {
    case error, warning, note
  }

  public var severity: Severity
  public var message: String
  /// The path that the attempt gave, so relative to the workspace for an exercise.
  public var file: String?
  public var line: Int?
  public var column: Int?
  /// The text of that line.
  public var code: String?
  /// The compiler's stable group, such as `SendingRisksDataRace`, or the id of a broken rule.
  public var group: String?
  public var notes: [Diagnostic]

  public init(
    severity: Severity, message: String, file: String? = nil, line: Int? = nil, column: Int? = nil,
    code: String? = nil, group: String? = nil, notes: [Diagnostic] = []
  ) {
    self.severity = severity
    self.message = message
    self.file = file
    self.line = line
    self.column = column
    self.code = code
    self.group = group
    self.notes = notes
  }
}
