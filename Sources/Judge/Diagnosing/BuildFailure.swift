import Foundation
import Platform

/// Why a unit's own source kept it from building. Any other failure is a `ToolchainError`.
struct BuildFailure: Sendable {
  var verdict: Verdict = .compileFailed
  var diagnostics: [Diagnostic] = []
  var explanation: String?
  /// False when the machine may have had a hand in it, so that it must not be cached.
  var isRepeatable: Bool = true
  var isFromLinker: Bool = false

  /// Nil when the compiler succeeded.
  init?(compiling unit: CompilationUnit, _ outcome: ProcessOutcome) throws(ToolchainError) {
    if outcome.succeeded { return nil }
    let all = CompilerOutput.diagnostics(in: outcome.errorText, unit: unit)
    let errors = all.filter { $0.severity == .error }
    let ownErrors = errors.filter { !unit.isChecks(path: $0.file) }
    if case .exceeded = outcome.ending, errors.isEmpty {
      (verdict, isRepeatable) = (.limitExceeded, false)
      explanation = "The compiler ran out of time or memory on this file. Break up its longest expressions."
    } else if errors.isEmpty, outcome.errorText.contains("Stack dump") {
      isRepeatable = false
      let message = "the compiler crashed on this file. Undo your last edit, and write it another way"
      diagnostics = [Diagnostic(severity: .error, message: message, file: unit.sources.first?.path)]
    } else if errors.isEmpty || errors.allSatisfy({ $0.file == nil && !Self.isPlaced(outcome.errorText) }) {
      throw ToolchainError(failedTo: "compile", outcome)
    } else if let source = unit.sources.first, !ownErrors.contains(where: { $0.file != nil }), ownErrors != errors {
      let inChecks = errors.filter { unit.isChecks(path: $0.file) }
      let mismatch = Mismatch(source: source, errorsInChecks: inChecks, quotablePath: unit.checks.first?.path)
      (diagnostics, explanation) = (mismatch.diagnostics, mismatch.explanation)
    } else {
      diagnostics = all.filter { !unit.isChecks(path: $0.file) }
    }
    // An error with no place, such as a module that would not build, may be the machine's.
    if errors.contains(where: { $0.file == nil }) { isRepeatable = false }
  }

  /// Nil when the linker succeeded.
  init?(linking unit: CompilationUnit, _ outcome: ProcessOutcome) throws(ToolchainError) {
    if outcome.succeeded { return nil }
    let problem = outcome.errorText.split(separator: "\n").first {
      $0.contains("duplicate symbol") || $0.lowercased().contains("undefined symbol")
    }
    guard let problem else { throw ToolchainError(failedTo: "link", outcome) }
    (isFromLinker, isRepeatable) = (true, false)
    let message =
      problem.hasSuffix("symbol: main") || problem.contains("'_main'")
      ? "the checks start this program, so it cannot have an entry point of its own. Remove `@main`"
      : "the program does not link: \(problem.components(separatedBy: "error: ").last ?? "")"
    diagnostics = [Diagnostic(severity: .error, message: message, file: unit.sources.first?.path)]
  }

  /// Whether some error has a line, if only in a file that `#sourceLocation` made up.
  private static func isPlaced(_ output: String) -> Bool {
    output.split(separator: "\n").contains { $0.contains(": error: ") && !$0.hasPrefix("<") && !$0.hasPrefix("/") }
  }
}
