import Interleaving

/// Stands in for `NWConnection`: a link to one host, which is worth keeping open.
public final class HostConnection: Sendable {
  private final class Tally: Sendable {
    let opened: Shared<Int> = Shared(0)
  }

  private static var tally: Tally { Simulation.perRun { Tally() } }

  /// How many connections this run has opened.
  public static var openedCount: Int { tally.opened.value }

  public let host: String

  /// Costs 1 ms.
  public init(host: String) {
    self.host = host
    Simulation.work(for: .milliseconds(1), "connect")
    Self.tally.opened.accumulate { $0 += 1 }
  }

  /// Suspends until the reply comes. The reply is the host followed by the path.
  @concurrent public func download(_ path: String) async throws -> String {
    try await Simulation.request(
      "download from \(host)", label: "GET \(path)", failure: Network.Failure(path: path, status: 503))
    return host + path
  }
}
