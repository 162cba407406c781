// Inserts after the request, but keeps one context, in which a failed save leaves its model.

import StandIns

final class Podcast: StoredModel {
  @Stored var name: String = ""
  @Stored var latestEpisode: String = ""
}

actor Subscriber {
  private let container: StoreContainer
  private lazy var context = StoreContext(container)
  private let network: Network

  init(container: StoreContainer, network: Network) {
    self.container = container
    self.network = network
  }

  func subscribe(to name: String) async throws {
    guard !context.fetch(Podcast.self).contains(where: { $0.name == name }) else { return }
    let podcast = Podcast()
    podcast.name = name
    podcast.latestEpisode = try await network.get("/\(name)")
    context.insert(podcast)
    try context.save()
  }
}

@MainActor final class PodcastLibrary {
  private let subscriber: Subscriber

  init(container: StoreContainer, network: Network) {
    subscriber = Subscriber(container: container, network: network)
  }

  func subscribeTapped(_ name: String) async throws {
    try await subscriber.subscribe(to: name)
  }
}
