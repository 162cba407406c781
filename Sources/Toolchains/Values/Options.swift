import Foundation

/// How programs are built and run. The defaults come from the environment.
public struct Options: Sendable {
  /// Nil takes `AWAITLINGS_ENGINE`, or else the exploring engine wherever it builds.
  public var engine: Engine?
  /// Nil takes `AWAITLINGS_CACHE`, or else a folder in the user's cache.
  public var cache: URL?
  public var limits: Limits
  /// Confines the compiler and the checks with bubblewrap. `Judge.sandboxProblem()` says whether that works here.
  public var sandbox: Bool
  /// Whether an unchanged attempt may be answered from the cache. `AWAITLINGS_NO_CACHE=1` also turns this off.
  public var reusesVerdicts: Bool
  /// Where `PATH` and the `AWAITLINGS_` variables are read from.
  public var environment: [String: String]

  public init(
    engine: Engine? = nil, cache: URL? = nil, limits: Limits = Limits(), sandbox: Bool = false,
    reusesVerdicts: Bool = true, environment: [String: String] = ProcessInfo.processInfo.environment
  ) {
    self.engine = engine
    self.cache = cache
    self.limits = limits
    self.sandbox = sandbox
    self.reusesVerdicts = reusesVerdicts
    self.environment = environment
  }
}

/// What one run of an attempt's checks may use. None of them counts time spent waiting for a busy machine.
public struct Limits: Sendable, Hashable {
  /// Processor time for one schedule, past which the code is in an endless loop.
  public var cpuSeconds: Int
  /// Processor time for all the checks that one process runs.
  public var totalCPUSeconds: Int
  /// How long one check may leave every thread blocked or asleep.
  public var idleSeconds: Int
  public var memoryBytes: Int
  /// Printing more than this stops the run.
  public var outputBytes: Int
  /// How much of what was printed is kept.
  public var shownOutputBytes: Int

  public init(
    cpuSeconds: Int = 5, totalCPUSeconds: Int = 120, idleSeconds: Int = 8, memoryBytes: Int = 1 << 30,
    outputBytes: Int = 1 << 20, shownOutputBytes: Int = 8 << 10
  ) {
    self.cpuSeconds = cpuSeconds
    self.totalCPUSeconds = totalCPUSeconds
    self.idleSeconds = idleSeconds
    self.memoryBytes = memoryBytes
    self.outputBytes = outputBytes
    self.shownOutputBytes = shownOutputBytes
  }
}
