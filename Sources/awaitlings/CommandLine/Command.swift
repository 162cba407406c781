/// One row of the command table. Parsing, help and shell completions are all derived from it.
struct Command: Sendable {
  typealias Action = @Sendable (Invocation) async throws -> ExitStatus

  /// The headings of the main help screen, in order.
  enum Group: String, CaseIterable {
    case learn = "LEARN"
    case understand = "UNDERSTAND"
    case maintain = "SET UP"
    case teach = "TEACH"
  }

  let name: String
  /// One line, for the list of commands.
  let summary: String
  /// Paragraphs for the command's own help screen. A line that starts with a space is not wrapped.
  var details: String = ""
  var group: Group = .learn
  var operands: [Operand] = []
  var options: [Option] = []
  var subcommands: [Command] = []
  /// Nil for a command that only groups subcommands.
  var run: Action?
}

/// What a shell offers for a value.
enum Completion: Sendable, Equatable {
  case nothing, exercise, file, folder
  /// The only values that are accepted.
  case oneOf([String])
}

/// A positional argument.
struct Operand: Sendable {
  enum Count {
    case one, optional, any, oneOrMore
  }

  let name: String
  let help: String
  var count: Count = .one
  var completion: Completion = .nothing

  var isRequired: Bool { count == .one || count == .oneOrMore }
  var repeats: Bool { count == .any || count == .oneOrMore }

  static let exercise: Operand = Operand(
    name: "ID", help: "The exercise. Without it, the one you are working on.", count: .optional, completion: .exercise)
}

/// `--name`, or `--name VALUE` when it has a `value`.
struct Option: Sendable {
  /// Without the dashes.
  let name: String
  /// The value's placeholder, such as `PATH`. Nil for a flag.
  var value: String?
  let help: String
  var completion: Completion = .nothing
  var isRequired: Bool = false
  var repeats: Bool = false

  var spelling: String { value.map { "--\(name) \($0)" } ?? "--\(name)" }

  static let json: Option = Option(name: "json", help: "Print JSON, and nothing else, on standard output.")
}

/// The arguments of one command, already checked against its row of the table.
struct Invocation: Sendable, Equatable {
  var operands: [String] = []
  var options: [String: [String]] = [:]

  func has(_ option: String) -> Bool { options[option] != nil }
  func value(_ option: String) -> String? { options[option]?.last }
  func values(_ option: String) -> [String] { options[option] ?? [] }
}
