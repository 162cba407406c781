import Curriculum

/// What a command line asks for.
enum Request {
  case run(Command, Invocation)
  /// The commands from the root down to the one that help is wanted for.
  case help([Command])
  case version
  case completionScript(Shell)

  init(_ arguments: [String], root: Command = .root) throws(UsageError) {
    var rest = arguments[...]
    switch rest.first {
    case "--version":
      self = .version
    case "help":
      rest.removeFirst()
      let path = Self.descend(from: root, consuming: &rest)
      if let word = rest.first, !Self.helpFlags.contains(word) { throw UsageError(.unknownCommand(word), in: path) }
      self = .help(path)
    case let word? where word.split(separator: "=").first == "--generate-completion-script":
      self = .completionScript(try Self.shell(in: arguments, root: root))
    default:
      var path = Self.descend(from: root, consuming: &rest)
      if rest.prefix(while: { $0 != "--" }).contains(where: Self.helpFlags.contains) {
        self = .help(path)
        return
      }
      if path.count == 1, let fallback = root.subcommands.first(where: { $0.name == Command.defaultName }) {
        // A bare word is an exercise, unless it looks like a mistyped command or has arguments of its own.
        let words = rest.prefix { !$0.hasPrefix("-") }
        if let word = words.first, words.count > 1 || Self.resemblesCommand(word, of: root) {
          throw UsageError(.unknownCommand(word), in: path)
        }
        path.append(fallback)
      }
      let command = path[path.count - 1]
      guard command.run != nil else {
        throw UsageError(rest.first.map { .unknownCommand($0) } ?? .missingCommand, in: path)
      }
      self = .run(command, try Self.invocation(of: path, from: rest))
    }
  }

  private static let helpFlags: Set<String> = ["--help", "-h", "-help"]

  private static func resemblesCommand(_ word: String, of root: Command) -> Bool {
    NearMiss.closest(to: word, in: root.subcommands.map(\.name)).map { abs($0.count - word.count) <= 2 } ?? false
  }

  private static func descend(from root: Command, consuming rest: inout ArraySlice<String>) -> [Command] {
    var path = [root]
    while let next = path.last?.subcommands.first(where: { $0.name == rest.first }) {
      path.append(next)
      rest.removeFirst()
    }
    return path
  }

  private static func shell(in arguments: [String], root: Command) throws(UsageError) -> Shell {
    let option = Option.completionScript
    var bare = root
    bare.options = [option]
    let name = try invocation(of: [bare], from: arguments[...]).value(option.name)
    guard let shell = name.flatMap(Shell.init) else { throw UsageError(.missingValue(option), in: [root]) }
    return shell
  }

  private static func invocation(of path: [Command], from arguments: ArraySlice<String>) throws(UsageError)
    -> Invocation
  {
    let command = path[path.count - 1]
    func refusal(_ problem: UsageError.Problem) -> UsageError { UsageError(problem, in: path) }
    var invocation = Invocation()
    var rest = arguments
    while let word = rest.popFirst() {
      if word == "--" {
        invocation.operands += rest
        break
      }
      guard word.hasPrefix("-"), word != "-" else {
        invocation.operands.append(word)
        continue
      }
      let spelled = String(word.prefix { $0 != "=" })
      guard let option = command.options.first(where: { "--\($0.name)" == spelled }) else {
        throw refusal(.unknownOption(spelled))
      }
      var value = spelled == word ? nil : String(word.dropFirst(spelled.count + 1))
      if option.value == nil {
        if value != nil { throw refusal(.unexpectedValue(option)) }
        invocation.options[option.name] = []
        continue
      }
      if value == nil, rest.first?.hasPrefix("--") == false { value = rest.popFirst() }
      guard let value, !value.isEmpty else { throw refusal(.missingValue(option)) }
      if case .oneOf(let accepted) = option.completion, !accepted.contains(value) {
        throw refusal(.invalidValue(value, option, accepted: accepted))
      }
      if invocation.has(option.name), !option.repeats { throw refusal(.repeatedOption(option)) }
      invocation.options[option.name, default: []].append(value)
    }

    let given = invocation.operands.count
    if let missing = command.operands.dropFirst(given).first(where: \.isRequired) {
      throw refusal(.missingOperand(missing))
    }
    if given > command.operands.count, !command.operands.contains(where: \.repeats) {
      throw refusal(.unexpectedOperand(invocation.operands[command.operands.count]))
    }
    if let missing = command.options.first(where: { $0.isRequired && !invocation.has($0.name) }) {
      throw refusal(.missingOption(missing))
    }
    return invocation
  }
}
