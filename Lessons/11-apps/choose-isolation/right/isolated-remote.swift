// Leaves the remote source on the main actor. That costs nothing here: its one method leaves anyway, and its one
// property is a Sendable constant.

import StandIns
import Synchronization

// Plain data, of use anywhere.
nonisolated struct Headline: Equatable {
  let title: String

  init(parsing line: Substring) {
    Signpost.mark("parsing")
    title = String(line)
  }
}

struct RemoteSource {
  let network: Network

  // Parsing is the one piece of heavy work, so this is the one function that always leaves its caller.
  @concurrent func headlines() async throws -> [Headline] {
    try await network.get("/news").split(separator: "|").map { Headline(parsing: $0) }
  }
}

/// The last good result, shared by the screen and the widget.
actor MemorySource {
  private var saved: [Headline] = []

  func headlines() -> [Headline] { saved }

  func save(_ headlines: [Headline]) {
    Signpost.mark("memory source")
    saved = headlines
  }
}

// The repository and the use case have no state of their own, so they run wherever their caller does.
nonisolated struct NewsRepository {
  let remote: RemoteSource
  let memory: MemorySource

  func headlines() async -> [Headline] {
    Signpost.mark("repository")
    guard let fresh = try? await remote.headlines() else { return await memory.headlines() }
    await memory.save(fresh)
    return fresh
  }
}

nonisolated struct LoadHeadlines {
  let repository: NewsRepository

  func run() async -> [Headline] {
    Signpost.mark("use case")
    return Array(await repository.headlines().prefix(2))
  }
}

/// Where the screen and the widget get their services. Signing in registers new ones, at any time.
nonisolated final class ServiceCatalog: Sendable {
  // Shared like the memory source, but its callers cannot await, so it has a lock in place of an actor.
  private let registered: Mutex<LoadHeadlines?> = Mutex(nil)

  func register(_ useCase: LoadHeadlines) { registered.withLock { $0 = useCase } }

  func resolve() -> LoadHeadlines? {
    Signpost.mark("catalog")
    return registered.withLock { $0 }
  }
}

// A view reads this, so the default is right: it stays on the main actor.
final class HeadlinesModel {
  private(set) var titles: [String] = []
  private let loadHeadlines: LoadHeadlines?

  /// A view calls this, so it cannot be async.
  init(catalog: ServiceCatalog) {
    loadHeadlines = catalog.resolve()
  }

  func refresh() async {
    titles = await loadHeadlines?.run().map { $0.title } ?? []
    Signpost.mark("view model")
  }
}
