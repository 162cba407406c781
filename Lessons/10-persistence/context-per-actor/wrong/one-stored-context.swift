// Gives the actor one context for all its calls, so a failed call's model is saved by the next.

import StandIns

final class Podcast: StoredModel {
  @Stored var name: String = ""
  @Stored var latestEpisode: String = ""
}

actor Subscriber {
  private let context: StoreContext
  private let network: Network

  init(context: StoreContext, network: Network) {
    self.context = context
    self.network = network
  }

  func subscribe(to name: String) async throws {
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
    subscriber = Subscriber(context: StoreContext(container), network: network)
  }

  func subscribeTapped(_ name: String) async throws {
    try await subscriber.subscribe(to: name)
  }
}
