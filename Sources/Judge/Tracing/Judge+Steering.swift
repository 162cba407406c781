import Curriculum

extension Judge {
  public func outcomes(of source: SourceFile, profile: Profile) async throws -> Set<String> {
    throw ToolchainError.missing
  }

  public func play(_ attempt: Attempt, check: String, choices: [Int]) async throws -> PlayState {
    throw ToolchainError.missing
  }
}
