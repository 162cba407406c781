import Curriculum
import Foundation
import Judge
import Platform
import Workspace

enum ExitStatus: Int32 {
  case success = 0
  case notPassed = 1
  case usage = 64
  case badInput = 65
  case noToolchain = 69
  case internalError = 70
  case interrupted = 130

  /// The one place where errors become statuses. An error words itself through `CustomStringConvertible`.
  init(_ error: any Error) {
    switch error {
    case let refusal as Refusal: self = refusal.status
    case is UsageError, is UnknownExercise: self = .usage
    case is CancellationError: self = .interrupted
    case is ToolchainError: self = .noToolchain
    case is JudgeError, is FileProblem, is WorkspaceError, is FileError, is CocoaError: self = .badInput
    default: self = .internalError
    }
  }
}

/// A command's own reason to stop: what is wrong, then what to do next.
struct Refusal: Error, CustomStringConvertible {
  let status: ExitStatus
  let description: String

  init(_ status: ExitStatus, _ description: String) {
    self.status = status
    self.description = description
  }
}
