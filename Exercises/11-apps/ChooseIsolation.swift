// A news app has seven types, and the default put all of them on the main actor. Parsing drops frames,
// and the widget's background refresh queues up behind the interface at each layer.
// Goal: only the view model needs the main actor. Leave the signposts in: they show where code runs.

import StandIns
import Synchronization

// TODO: Give each type the isolation that its job calls for.
struct Headline: Equatable {
  let title: String

  init(parsing line: Substring) {
    Signpost.mark("parsing")
    title = String(line)
  }
}

struct RemoteSource {
  let network: Network

  func headlines() async throws -> [Headline] {
    try await network.get("/news").split(separator: "|").map { Headline(parsing: $0) }
  }
}

/// The last good result, shared by the screen and the widget.
final class MemorySource {
  private var saved: [Headline] = []

  func headlines() -> [Headline] { saved }

  func save(_ headlines: [Headline]) {
    Signpost.mark("memory source")
    saved = headlines
  }
}

struct NewsRepository {
  let remote: RemoteSource
  let memory: MemorySource

  func headlines() async -> [Headline] {
    Signpost.mark("repository")
    guard let fresh = try? await remote.headlines() else { return memory.headlines() }
    memory.save(fresh)
    return fresh
  }
}

struct LoadHeadlines {
  let repository: NewsRepository

  func run() async -> [Headline] {
    Signpost.mark("use case")
    return Array(await repository.headlines().prefix(2))
  }
}

/// Where the screen and the widget get their services. Signing in registers new ones, at any time.
final class ServiceCatalog {
  private var registered: LoadHeadlines?

  func register(_ useCase: LoadHeadlines) { registered = useCase }

  func resolve() -> LoadHeadlines? {
    Signpost.mark("catalog")
    return registered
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
