import InterleavingWire
import Platform
import Toolchains

extension Explorer {
  func transcript(of program: Program, _ request: Request) async throws -> Transcript {
    try await Transcript(of: request, limits: limits) { try await run(program, $0) }
  }

  /// Runs one process.
  func run(_ program: Program, _ request: Request, onRecord: (@Sendable ([UInt8]) -> Void)? = nil) async throws
    -> ProcessOutcome
  {
    let processLimits = ProcessLimits(limits, budget: request.budget)
    return try await program.run(request, limits: processLimits, sandbox: builder.sandbox, onRecord: onRecord)
  }
}

extension ProcessLimits {
  /// The total time is meant for the default budget, and grows with a greater one. An endless loop is caught by the
  /// limit for one schedule, which does not.
  init(_ limits: Limits, budget: Int) {
    let total = limits.totalCPUSeconds * (1 + max(budget - 1, 0) / Request.defaultBudget)
    self.init(
      cpuSeconds: limits.cpuSeconds, totalCPUSeconds: total, idleSeconds: limits.idleSeconds, wallSeconds: total * 10,
      memoryBytes: limits.memoryBytes, outputBytes: limits.outputBytes, warnsFirst: true)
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
