import Curriculum

/// A command line that the table does not accept.
struct UsageError: Error, CustomStringConvertible {
  enum Problem {
    case missingCommand
    case unknownCommand(String)
    case unknownOption(String)
    case missingOption(Option)
    case repeatedOption(Option)
    case missingValue(Option)
    case unexpectedValue(Option)
    case invalidValue(String, Option, accepted: [String])
    case missingOperand(Operand)
    case unexpectedOperand(String)
  }

  let problem: Problem
  let path: [Command]

  init(_ problem: Problem, in path: [Command]) {
    self.problem = problem
    self.path = path
  }

  var description: String {
    let help = Help(path: path)
    return "\(sentence)\nUsage: \(help.usage)\nSee '\(help.name) --help' for more."
  }

  private var sentence: String {
    let commands = path.last?.subcommands.map(\.name) ?? []
    let options = (path.last?.options.map { "--\($0.name)" } ?? []) + ["--help"]
    return switch problem {
    case .missingCommand: "Choose a command: \(commands.joined(separator: ", "))."
    case .unknownCommand(let word): "There is no command '\(word)'." + Self.suggestion(for: word, among: commands)
    case .unknownOption(let word): "There is no option '\(word)'." + Self.suggestion(for: word, among: options)
    case .missingOption(let option): "'\(option.spelling)' is required."
    case .repeatedOption(let option): "'--\(option.name)' can be given only once."
    case .missingValue(let option): "'--\(option.name)' needs a value: \(option.spelling)."
    case .unexpectedValue(let option): "'--\(option.name)' takes no value."
    case .invalidValue(let value, let option, let accepted):
      "'\(value)' is not a value of '--\(option.name)'. Choose from \(accepted.joined(separator: ", "))."
    case .missingOperand(let operand): "\(operand.name) is missing. \(operand.help)"
    case .unexpectedOperand(let word): "'\(word)' is one argument too many."
    }
  }

  /// A sentence to append, or nothing when no candidate is close.
  static func suggestion(for word: String, among candidates: [String]) -> String {
    NearMiss.closest(to: word, in: candidates).map { " Did you mean '\($0)'?" } ?? ""
  }
}
