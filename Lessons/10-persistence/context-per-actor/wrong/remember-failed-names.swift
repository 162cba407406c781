// Subscribing to a show fails, and the user taps again. The name is still in `requested`, so the call returns as a
// success and saves nothing.

import StandIns

final class Podcast: StoredModel {
  @Stored var name: String = ""
  @Stored var latestEpisode: String = ""
}

actor Subscriber {
  private let container: StoreContainer
  private let network: Network
  private var requested: Set<String> = []

  init(container: StoreContainer, network: Network) {
    self.container = container
    self.network = network
  }

  func subscribe(to name: String) async throws {
    guard requested.insert(name).inserted else { return }
    let context = StoreContext(container)
    guard !context.fetch(Podcast.self).contains(where: { $0.name == name }) else { return }
    let podcast = Podcast()
    podcast.name = name
    context.insert(podcast)
    podcast.latestEpisode = try await network.get("/\(name)")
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
