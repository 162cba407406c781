// The user has an unsaved draft, and a subscription fails. The draft is discarded.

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
    podcast.latestEpisode = try await network.get("/\(name)")
    guard !context.fetch(Podcast.self).contains(where: { $0.name == name && $0 !== podcast }) else { return }
    try context.save()
  }
}
@MainActor final class PodcastLibrary {
  private let subscriber: Subscriber
  private let container: StoreContainer
  init(container: StoreContainer, network: Network) {
    self.container = container
    subscriber = Subscriber(container: container, network: network)
  }
  func subscribeTapped(_ name: String) async throws {
    do {
      try await subscriber.subscribe(to: name)
    } catch {
      container.mainContext.rollback()
      throw error
    }
  }
}
