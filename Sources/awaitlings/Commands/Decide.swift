import Platform
import Reports
import Workspace

extension Command {
  static let decide: Command = Command(
    name: "decide", summary: "Walk a guide: do I need concurrency, which isolation, which fix.",
    details: "Answer each question with its number. 'b' goes back, and 'q' quits.", group: .understand,
    options: [Option(name: "markdown", help: "Print all three guides as one page.")]
  ) { invocation in
    let console = Console.output
    if invocation.has("markdown") {
      let course = try? Workspace.here().course
      console.write(Decision.markdown { course?.exercise(id: $0).map { "../\($0.lessonPath)" } })
      return .success
    }
    var path = [Decision.guides]
    var replies = Keyboard.lines().makeAsyncIterator()
    while let decision = path.last {
      console.print(decision.lines(width: console.width))
      let answers = decision.answers
      if answers.isEmpty { break }
      console.write("Choose 1-\(answers.count)\(path.count > 1 ? ", b to go back" : ""), or q to quit: ")
      let reply = await replies.next()?.lowercased()
      // A terminal has echoed the reply and its line break.
      console.print(Terminal.isAttached(to: .input) ? "" : "\(reply ?? "")\n")
      guard let reply, reply != "q" else { break }
      if let number = Int(reply), (1...answers.count).contains(number) {
        path.append(answers[number - 1].next)
      } else if reply == "b" {
        if path.count > 1 { path.removeLast() }
      } else {
        console.print("'\(reply)' is not one of the choices.\n")
      }
    }
    return .success
  }
}
