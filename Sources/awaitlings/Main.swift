import Foundation
import Platform

@main
enum Main {
  static func main() async {
    Terminal.reserveStreams()
    let status: ExitStatus
    do {
      status = try await perform(Request(Array(CommandLine.arguments.dropFirst())))
    } catch {
      status = ExitStatus(error)
      if status != .interrupted { Console.error.report(error) }
    }
    exit(status.rawValue)
  }

  private static func perform(_ request: Request) async throws -> ExitStatus {
    switch request {
    case .version: Console.output.print(Command.version)
    case .help(let path): Console.output.print(Help(path: path, width: min(Console.output.width, 100)).lines)
    case .completionScript(let shell): Console.output.write(shell.completionScript(for: .root) + "\n")
    case .run(let command, let invocation): return try await runUntilInterrupted(command, invocation)
    }
    return .success
  }

  /// A signal cancels the command instead of ending the process, so that it stops its children and restores the
  /// terminal. A command that is blocked and cannot notice gets a few seconds.
  private static func runUntilInterrupted(_ command: Command, _ invocation: Invocation) async throws -> ExitStatus {
    let signals = Signal.stream(of: Signal.terminating)
    return try await withThrowingTaskGroup(of: ExitStatus.self) { group in
      group.addTask { try await command.run?(invocation) ?? .success }
      group.addTask {
        for await _ in signals {
          Signal.exit(with: ExitStatus.interrupted.rawValue, afterSeconds: 5)
          break
        }
        return .interrupted
      }
      defer { group.cancelAll() }
      return try await group.next() ?? .success
    }
  }
}
