import Curriculum

extension Judge {
  /// Runs a file's tests with the given budget of steps, and times only that run. Nil if the file does not build.
  public func timeExploring(_ file: SourceFile, budget: Int) async throws -> (schedules: Int, time: Duration)? {
    let unit = CompilationUnit(sources: [file], profile: .library(nonsendingByDefault: false))
    guard case .built(let program) = try await keptBuild(of: unit) else { return nil }
    let start = ContinuousClock.now
    let transcript = try await transcript(of: program, filter: nil, environment: ["INTERLEAVING_BUDGET": "\(budget)"])
    return (transcript.checks.flatMap(\.explorations).map(\.record.schedules).reduce(0, +), .now - start)
  }
}
