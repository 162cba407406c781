// A refresh succeeds, and the next fails before the task has saved.

import StandIns
import Synchronization

nonisolated struct Headline: Equatable {
  let title: String

  init(parsing line: Substring) {
    Signpost.mark("parsing")
    title = String(line)
  }
}

nonisolated struct RemoteSource {
  let network: Network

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

nonisolated struct NewsRepository {
  let remote: RemoteSource
  let memory: MemorySource

  func headlines() async -> [Headline] {
    Signpost.mark("repository")
    guard let fresh = try? await remote.headlines() else { return await memory.headlines() }
    Task { await memory.save(fresh) }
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
  private let registered = Mutex<LoadHeadlines?>(nil)

  func register(_ useCase: LoadHeadlines) { registered.withLock { $0 = useCase } }

  func resolve() -> LoadHeadlines? {
    Signpost.mark("catalog")
    return registered.withLock { $0 }
  }
}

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
