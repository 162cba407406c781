import Curriculum
import Platform
import Workspace

extension Command {
  static let reset: Command = Command(
    name: "reset", summary: "Bring back an exercise's starter, and keep a backup of your work.",
    operands: [.exercise], options: [Option(name: "yes", help: "Do not ask first. Only a terminal is ever asked.")]
  ) { invocation in
    let workspace = try Workspace.here()
    let exercise = try workspace.exercise(for: invocation)
    let holdsWork = (try? workspace.source(of: exercise)).map { !workspace.isUntouched($0, of: exercise) } ?? false
    if holdsWork, !invocation.has("yes"), Terminal.isAttached(to: .input), Terminal.isAttached(to: .error) {
      Console.error.print("Replace \(exercise.path) with its starter? Your version is kept as a backup.")
      Console.error.write("[y/N] ")
      let answer = await Keyboard.lines().first { _ in true }
      try Task.checkCancellation()
      guard ["y", "yes"].contains(answer?.lowercased()) else {
        Console.output.print("Nothing was changed.")
        return .success
      }
    }
    Console.output.print(try workspace.resetAndDescribe(exercise))
    return .success
  }
}

extension Workspace {
  func resetAndDescribe(_ exercise: Exercise) throws -> String {
    let backup = try reset(exercise).map { "Your version is in \($0)" } ?? "It held no work to back up."
    return "\(exercise.path) is the starter again. \(backup)"
  }
}
