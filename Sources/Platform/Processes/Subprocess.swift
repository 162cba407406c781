import Foundation

/// A program to run to its end, within limits. Nothing that it starts outlives it, or this process.
public struct Subprocess: Sendable {
  public var executable: String
  public var arguments: [String]
  /// The whole environment: nothing is inherited.
  public var environment: [String: String]
  public var directory: String
  public var limits: ProcessLimits
  /// Confines the program, where `Sandbox.problem` finds none.
  public var sandbox: Sandbox?
  /// Hears each whole line on descriptor 3 as it comes, without its line feed. Limits wait for it, so it must be quick.
  public var onRecord: (@Sendable ([UInt8]) -> Void)?

  public init(
    executable: String, arguments: [String] = [], environment: [String: String] = [:], directory: String = "/",
    limits: ProcessLimits = ProcessLimits(), sandbox: Sandbox? = nil,
    onRecord: (@Sendable ([UInt8]) -> Void)? = nil
  ) {
    self.executable = executable
    self.arguments = arguments
    self.environment = environment
    self.directory = directory
    self.limits = limits
    self.sandbox = sandbox
    self.onRecord = onRecord
  }

  /// Runs with empty input. Cancellation kills the program, waits for it, and throws `CancellationError`.
  public func run() async throws -> ProcessOutcome {
    try Task.checkCancellation()
    let cancellation = try Channel()
    defer { cancellation.closeBothEnds() }
    let outcome: ProcessOutcome = try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { continuation in
        // Supervising blocks, so it stays off the cooperative pool.
        Thread.detachNewThread {
          continuation.resume(
            with: Result {
              var supervisor = try Supervisor(starting: self, cancellation: cancellation.reader)
              return supervisor.finish()
            })
        }
      }
    } onCancel: {
      cancellation.send("\n")
    }
    try Task.checkCancellation()
    return outcome
  }
}

/// What a program may use. Time spent waiting for a processor counts towards none of them but `wallSeconds`.
public struct ProcessLimits: Sendable {
  /// The soft limit, which raises `SIGXCPU`. The program may move it, up to `totalCPUSeconds`.
  public var cpuSeconds: Int
  public var totalCPUSeconds: Int
  /// How long every thread may be blocked with nothing written to descriptor 3.
  public var idleSeconds: Int
  /// A last resort, for a program that slips past the other limits.
  public var wallSeconds: Int
  public var memoryBytes: Int
  /// Applies to standard output and standard error each.
  public var outputBytes: Int
  /// Applies to descriptor 3.
  public var recordBytes: Int
  /// Whether a program over a limit gets `SIGXCPU`, and a moment to say where it was, before it is killed.
  public var warnsFirst: Bool

  public init(
    cpuSeconds: Int = 600, totalCPUSeconds: Int? = nil, idleSeconds: Int = 120, wallSeconds: Int = 1800,
    memoryBytes: Int = 8 << 30, outputBytes: Int = 16 << 20, recordBytes: Int = 64 << 20, warnsFirst: Bool = false
  ) {
    self.cpuSeconds = cpuSeconds
    self.totalCPUSeconds = max(totalCPUSeconds ?? 0, cpuSeconds + 1)
    self.idleSeconds = idleSeconds
    self.wallSeconds = wallSeconds
    self.memoryBytes = memoryBytes
    self.outputBytes = outputBytes
    self.recordBytes = recordBytes
    self.warnsFirst = warnsFirst
  }
}

public struct ProcessOutcome: Sendable {
  public enum Limit: Sendable, Equatable {
    case cpu, idle, wall, memory, output
  }

  public enum Ending: Sendable, Equatable {
    case exited(Int32)
    case signalled(Int32)
    case exceeded(Limit)
  }

  public var ending: Ending
  public var output: [UInt8]
  public var errors: [UInt8]
  /// What the program wrote to descriptor 3.
  public var records: [UInt8]

  public init(ending: Ending, output: [UInt8] = [], errors: [UInt8] = [], records: [UInt8] = []) {
    self.ending = ending
    self.output = output
    self.errors = errors
    self.records = records
  }

  public var succeeded: Bool { ending == .exited(0) }
  public var outputText: String { String(decoding: output, as: UTF8.self) }
  public var errorText: String { String(decoding: errors, as: UTF8.self) }
}

/// The system would not start a process.
public struct SpawnError: Error, Sendable, Equatable, CustomStringConvertible {
  public let code: Int32

  public var description: String {
    "Cannot start a process: \(String(cString: strerror(code))). Close some programs, then try again."
  }
}
