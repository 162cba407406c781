import InterleavingWire
import Platform
import Toolchains

extension Explorer {
  func transcript(of program: Program, _ request: Request) async throws -> Transcript {
    let processLimits = ProcessLimits(
      cpuSeconds: limits.cpuSeconds, totalCPUSeconds: limits.totalCPUSeconds, idleSeconds: limits.idleSeconds,
      wallSeconds: limits.totalCPUSeconds * 10, memoryBytes: limits.memoryBytes, outputBytes: limits.outputBytes,
      warnsFirst: true)
    return try await Transcript(of: request, limits: limits) {
      try await program.run($0, limits: processLimits, sandbox: builder.sandbox)
    }
  }
}

extension Transcript {
  /// Runs the checks, starting the program again for those that come after one that ends it.
  ///
  /// Only the first run may name checks, and a run that settles none is the last, so this always ends.
  init(of request: Request, limits: Limits, run: (Request) async throws -> ProcessOutcome) async rethrows {
    self.init(limits: limits)
    var request = request
    while add(try await run(request)) { request.skipped = checks.filter(\.isSettled).map(\.test.id) }
  }
}
