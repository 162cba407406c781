/// The compiler settings that decide where code runs. Every profile is in Swift 6 mode.
public enum Profile: Sendable, Hashable {
  /// Main-actor default isolation and the Approachable Concurrency features, as in a new Xcode app.
  case app
  /// Nonisolated by default, as in a new package.
  case library(nonsendingByDefault: Bool)

  public var name: String { self == .app ? "app" : "library" }

  /// What `swiftc` needs beyond `-swift-version 6`, which already has the other Approachable Concurrency features.
  public var compilerFlags: [String] {
    let nonsending = ["-enable-upcoming-feature", "NonisolatedNonsendingByDefault"]
    switch self {
    case .app:
      return ["-default-isolation", "MainActor", "-enable-upcoming-feature", "InferIsolatedConformances"] + nonsending
    case .library(let nonsendingByDefault):
      return nonsendingByDefault ? nonsending : []
    }
  }
}
