// The widget saves fresh headlines while the screen's request is out, and that request fails. The screen shows the
// older ones.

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
    let cached = await memory.headlines()
    guard let fresh = try? await remote.headlines() else { return cached }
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
nonisolated final class ServiceCatalog: Sendable {
  private let registered: Mutex<LoadHeadlines?> = Mutex(nil)
  func register(_ useCase: LoadHeadlines) { registered.withLock { $0 = useCase } }
  func resolve() -> LoadHeadlines? {
    Signpost.mark("catalog")
    return registered.withLock { $0 }
  }
}
final class HeadlinesModel {
  private(set) var titles: [String] = []
  private let loadHeadlines: LoadHeadlines?
  init(catalog: ServiceCatalog) {
    loadHeadlines = catalog.resolve()
  }
  func refresh() async {
    titles = await loadHeadlines?.run().map { $0.title } ?? []
    Signpost.mark("view model")
  }
}
