import Foundation
import Testing

extension Trait where Self == ConditionTrait {
  /// Keeps a test or a suite out of plain `swift test`, which a learner waits for. It is for one that grows with the
  /// course, builds an engine or a package, or runs the compiler more than a few times.
  public static var slow: Self {
    .enabled(
      if: ProcessInfo.processInfo.environment["AWAITLINGS_SLOW_TESTS"] == "1", "Set AWAITLINGS_SLOW_TESTS=1 to run it.")
  }
}
