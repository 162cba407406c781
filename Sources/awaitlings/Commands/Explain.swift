import Curriculum
import Platform
import Reports

extension Command {
  static let explain: Command = Command(
    name: "explain", summary: "Say what a concurrency error means, and how to fix it.",
    details: """
      Give it one message, or the whole output of a build:

        swift build 2>&1 | awaitlings explain -

      With no text, it lists what it can explain. It exits with 1 when it recognises nothing.
      """,
    group: .understand,
    operands: [
      Operand(name: "TEXT", help: "The compiler's words, a topic from the list, or - for standard input.", count: .any)
    ]
  ) { invocation in
    let width = Console.output.width
    var text = invocation.operands.joined(separator: " ")
    if text == "-" || (text.isEmpty && !Terminal.isAttached(to: .input)) {
      if Terminal.isAttached(to: .input) { Console.error.print("Paste the compiler's output, then press Ctrl-D.") }
      text = PlainText.decode(await Keyboard.bytes().reduce(into: []) { $0 += $1 })
    }
    if text.isEmpty, invocation.operands.isEmpty {
      let advice = Line(sentence: "Run `awaitlings explain TOPIC`, or paste an error into `awaitlings explain -`.")
      Console.output.print(.paragraphs([Explanation.index(width: width), advice.wrapped(to: width)]))
      return .success
    }
    let matches = Explanation.matches(in: text)
    guard !matches.isEmpty else {
      let suggestion = text.count < 40 ? UsageError.suggestion(for: text, among: Explanation.all.map(\.id)) : ""
      throw Refusal(
        .notPassed,
        "That text holds no concurrency diagnostic that is known here.\(suggestion) "
          + "`awaitlings explain` lists them, and `awaitlings decide` helps with the design.")
    }
    Console.output.print(Explanation.lines(for: matches, width: width))
    return .success
  }
}
