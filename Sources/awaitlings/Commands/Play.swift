import Judge
import Workspace

extension Command {
  static let play: Command = Command(
    name: "play", summary: "Be the scheduler of your own code, and try to break a check.",
    details: """
      Wherever more than one task could run, you pick by its number. 'u' undoes a choice, 'r' restarts, 'c' moves to \
      the next check, and 'q' quits. Off a terminal it reads those keys from standard input.
      """,
    group: .understand, operands: [.exercise], options: [.file]
  ) { invocation in
    let workspace = try Workspace.here()
    let attempt = try workspace.attempt(at: workspace.exercise(for: invocation), file: invocation.value("file"))
    let judge = try await Judge.forCommand(root: workspace.root)
    let judgement = try await judge.judge(attempt)
    guard judgement.engine == .exploring, var page = PlayPage(judgement) else { throw judgement.refusalToTrace() }
    func perform(_ request: PageRequest, on page: inout PlayPage) async throws {
      guard case .play(let check, let choices) = request else { return }
      page.receive(try await judge.play(attempt, check: check, choices: choices), for: request)
    }
    try await perform(page.request, on: &page)
    try await page.present(perform: perform)
    return .success
  }
}
