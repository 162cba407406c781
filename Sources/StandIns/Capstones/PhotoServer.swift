import Interleaving

/// Stands in for `URLSession` in front of a photo service. A photo's data is its name.
public final class PhotoServer: Sendable {
  public struct Unavailable: Error {}

  private let gate: Gate?
  private let failsFirstRequest: Shared<Bool>?
  private let log: Shared<[(name: String, isBlocking: Bool)]> = Shared([])

  /// - Parameters:
  ///   - gate: Holds each asynchronous reply until it opens.
  ///   - failsFirstRequest: Whether the first request throws `Unavailable`.
  public init(gate: Gate? = nil, failsFirstRequest: Bool = false) {
    self.gate = gate
    self.failsFirstRequest = failsFirstRequest ? Shared(true) : nil
  }

  /// The name in each request so far, in alphabetical order.
  public var requests: [String] { log.value.map(\.name).sorted() }

  public var blockingRequestCount: Int { log.value.count { $0.isBlocking } }

  /// Suspends until the reply comes. It throws `CancellationError` if the task is cancelled.
  @concurrent public func download(_ name: String) async throws -> String {
    let reply = receive(name, isBlocking: false)
    await gate?.wait()
    try await Simulation.request("download of \(name)", label: "download \(name)", failure: Unavailable())
    return try reply.get()
  }

  /// Holds the caller's thread for 500 ms.
  public func downloadBlocking(_ name: String) throws -> String {
    let reply = receive(name, isBlocking: true)
    Simulation.work(for: .milliseconds(500), "download \(name)")
    return try reply.get()
  }

  private func receive(_ name: String, isBlocking: Bool) -> Result<String, Unavailable> {
    log.accumulate { $0.append((name, isBlocking)) }
    let fails = failsFirstRequest?.change { fails in
      defer { fails = false }
      return fails
    }
    return fails == true ? .failure(Unavailable()) : .success(name)
  }
}
