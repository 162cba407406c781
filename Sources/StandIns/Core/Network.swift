import Interleaving

/// Stands in for `URLSession`. A reply comes at once or very late, as the explorer chooses.
public final class Network: Sendable {
  public struct Failure: Error, Equatable {
    public let path: String
    public let status: Int
  }

  private let replies: [String: String]
  private let failing: Shared<[String: Int]>?
  private let counts: Shared<[String: Int]> = Shared([:])
  private let blocked: Shared<Int> = Shared(0)

  /// - Parameters:
  ///   - replies: The body for each path. Any other path fails with status 404.
  ///   - failures: How many of the first requests for a path fail with status 503.
  public init(replies: [String: String], failures: [String: Int] = [:]) {
    self.replies = replies
    failing = failures.isEmpty ? nil : Shared(failures)
  }

  /// Suspends until the reply comes. It throws `CancellationError` if the task is cancelled.
  @concurrent public func get(_ path: String) async throws -> String {
    let reply = receive(path)
    try await Simulation.request("request for \(path)", label: "GET \(path)", failure: Failure(path: path, status: 503))
    return try reply.get()
  }

  /// Holds the caller's thread for 500 ms, as `Data(contentsOf:)` does with a remote URL.
  public func getBlocking(_ path: String) throws -> String {
    let reply = receive(path)
    blocked.accumulate { $0 += 1 }
    Simulation.work(for: .milliseconds(500), "GET \(path)")
    return try reply.get()
  }

  /// How many requests for the path have been sent.
  public func requestCount(for path: String) -> Int { counts.value[path, default: 0] }

  /// How many requests have held a thread while they waited.
  public var blockingRequestCount: Int { blocked.value }

  private func receive(_ path: String) -> Result<String, Failure> {
    counts.accumulate { $0[path, default: 0] += 1 }
    let fails = failing?.change { remaining in
      remaining[path, default: 0] -= 1
      return remaining[path, default: 0] >= 0
    }
    if fails == true { return .failure(Failure(path: path, status: 503)) }
    return replies[path].map(Result.success) ?? .failure(Failure(path: path, status: 404))
  }
}
