// Saves the show before the request and deletes it on failure, so the store holds half a subscription meanwhile.

import StandIns

final class Podcast: StoredModel {
  @Stored var name: String = ""
  @Stored var latestEpisode: String = ""
}

actor Subscriber {
  private let container: StoreContainer
  private let network: Network

  init(container: StoreContainer, network: Network) {
    self.container = container
    self.network = network
  }

  func subscribe(to name: String) async throws {
    let context = StoreContext(container)
    guard !context.fetch(Podcast.self).contains(where: { $0.name == name }) else { return }
    let podcast = Podcast()
    podcast.name = name
    context.insert(podcast)
    try context.save()
    do { podcast.latestEpisode = try await network.get("/\(name)") } catch {
      context.delete(podcast)
      try context.save()
      throw error
    }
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
