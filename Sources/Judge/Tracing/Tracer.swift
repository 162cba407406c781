import Foundation

/// Turns the run in an exploration record into a trace on the user's own lines.
enum Tracer {
  /// Fills in the check's trace, cause, file, line and timeline. A file's `compiledName` is what the debug
  /// information calls it.
  static func annotate(
    _ check: inout CheckResult, record: Data, executable: URL, sources: [SourceFile], checks: [SourceFile],
    toolchain: Toolchain
  ) async {}
}
