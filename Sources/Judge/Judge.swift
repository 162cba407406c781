import Curriculum

/// Turns a snapshot of source into a verdict. It never prints, and never reads the learner's files.
public struct Judge: Sendable {
  public init(library: LibrarySources, options: Options = Options()) async throws {}

  /// Why `Options.sandbox` cannot be used on this machine, or nil when it can.
  public static func sandboxProblem() async -> String? { "it is not built yet." }

  public func prepare(progress: @Sendable (String) -> Void) async throws {}

  /// The engine that judges here. Finding out may build the libraries.
  public func engine() async throws -> Engine { throw ToolchainError.missing }

  public func judge(_ attempt: Attempt) async throws -> Judgement { throw ToolchainError.missing }

  public func trace(_ attempt: Attempt) async throws -> Judgement { throw ToolchainError.missing }

  public func explore(_ files: [SourceFile], profile: Profile, filter: String?, replay: String?) async throws
    -> Judgement
  { throw ToolchainError.missing }

  public func compile(_ source: SourceFile, profile: Profile) async throws -> [Diagnostic] {
    throw ToolchainError.missing
  }
}
