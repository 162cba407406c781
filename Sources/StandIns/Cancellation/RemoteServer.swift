import Interleaving

/// Stands in for `URLSession`, like `Network`, but each reply is held until a check releases it. The check can
/// therefore see which requests are in flight together, and which were cancelled. In a scenario, that releases them.
public final class RemoteServer: Sendable {
  private struct Route: Sendable {
    let reply: Result<String, Network.Failure>
    let release: Latch = Latch()
  }

  private let routes: [String: Route]

  /// - Parameters:
  ///   - replies: The body for each path. An unknown path fails at once with status 404.
  ///   - failing: Paths that fail with status 503 when they are released.
  public init(replies: [String: String], failing: [String] = []) {
    var routes = replies.mapValues { Route(reply: .success($0)) }
    for path in failing { routes[path] = Route(reply: .failure(Network.Failure(path: path, status: 503))) }
    self.routes = routes
  }

  /// Suspends until the reply comes. It throws `CancellationError` if the task is cancelled.
  @concurrent public func get(_ path: String) async throws -> String {
    guard let route = routes[path] else { throw Network.Failure(path: path, status: 404) }
    if Simulation.isInScenario {
      try await Simulation.request("request for \(path)", failure: Network.Failure(path: path, status: 503))
    } else {
      try await route.release.wait()
    }
    return try route.reply.get()
  }

  /// Like `get`, for a request whose reply has no body.
  @concurrent public func upload(_ path: String) async throws { _ = try await get(path) }

  /// Answers the requests for a path, now and from now on.
  public func release(_ path: String) { routes[path]?.release.open() }

  public func releaseAll() { for path in paths { release(path) } }

  /// The path of each request that is waiting for its reply, sorted.
  public var inFlight: [String] { paths(repeatedBy: \.waiting) }

  /// The path of each request that has been answered, sorted.
  public var answered: [String] { paths(repeatedBy: \.passed) }

  private var paths: [String] { routes.keys.sorted() }

  private func paths(repeatedBy count: (Latch) -> Int) -> [String] {
    paths.flatMap { Array(repeating: $0, count: routes[$0].map { count($0.release) } ?? 0) }
  }
}
