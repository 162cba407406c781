import Reports

/// The help screen of the last command in `path`.
struct Help {
  let path: [Command]
  var width: Int = 80

  private var command: Command { path[path.count - 1] }
  private var isRoot: Bool { path.count == 1 }

  var name: String { path.map(\.name).joined(separator: " ") }

  var usage: String {
    guard command.subcommands.isEmpty else { return name + (isRoot ? " [COMMAND]" : " COMMAND") }
    let operands = command.operands.map { operand in
      let word = operand.name + (operand.repeats ? "..." : "")
      return operand.isRequired ? word : "[\(word)]"
    }
    let options = command.options.map { ($0.isRequired ? $0.spelling : "[\($0.spelling)]") + ($0.repeats ? "..." : "") }
    return ([name] + operands + options).joined(separator: " ")
  }

  var lines: [Line] {
    var sections: [[Line]] = [Line(command.summary).wrapped(to: width)]
    sections.append(Line(usage).wrapped(to: width, first: Line("USAGE: ", .bold)))
    if !command.details.isEmpty {
      sections.append(
        command.details.split(separator: "\n", omittingEmptySubsequences: false).flatMap {
          $0.hasPrefix(" ") ? [Line(String($0))] : Line(String($0)).wrapped(to: width)
        })
    }
    sections.append(table("ARGUMENTS", command.operands.map { ($0.name, $0.help) }))
    if isRoot {
      sections += Command.Group.allCases.map { group in
        table(group.rawValue, command.subcommands.filter { $0.group == group }.map { ($0.name, $0.summary) })
      }
    } else {
      sections.append(table("COMMANDS", command.subcommands.map { ($0.name, $0.summary) }))
    }
    let options = command.options + (isRoot ? [.completionScript, .version] : [])
    sections.append(table("OPTIONS", options.map { ($0.spelling, describe($0)) } + [("-h, --help", "Show this help.")]))
    if !command.subcommands.isEmpty {
      let words = (["awaitlings", "help"] + path.dropFirst().map(\.name)).joined(separator: " ")
      sections.append(Line("See '\(words) COMMAND' for a command's arguments.").wrapped(to: width))
    }
    return .paragraphs(sections)
  }

  private func describe(_ option: Option) -> String {
    guard case .oneOf(let values) = option.completion else { return option.help }
    return "\(option.help) One of: \(values.joined(separator: ", "))."
  }

  private func table(_ heading: String, _ rows: [(term: String, help: String)]) -> [Line] {
    guard !rows.isEmpty else { return [] }
    let column = max(14, min(24, (rows.map(\.term.count).filter { $0 <= 20 }.max() ?? 0) + 4))
    return [Line(heading + ":", .bold)]
      + rows.flatMap { row in
        let term = Line("  ") + Line(row.term, .accent)
        let fits = term.width + 2 <= column
        return (fits ? [] : [term]) + Line(row.help).wrapped(to: width, first: (fits ? term : "").padded(to: column))
      }
  }
}

extension Option {
  static let version: Option = Option(name: "version", help: "Show the version.")
  static let completionScript: Option = Option(
    name: "generate-completion-script", value: "SHELL", help: "Print a shell's completion script.",
    completion: .oneOf(Shell.allCases.map(\.rawValue)))
}
