// Moves the subscriber to the main context, where it saves the user's draft.

import StandIns

final class Podcast: StoredModel {
  @Stored var name: String = ""
  @Stored var latestEpisode: String = ""
}

@MainActor final class Subscriber {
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
    subscriber = Subscriber(context: container.mainContext, network: network)
  }

  func subscribeTapped(_ name: String) async throws {
    try await subscriber.subscribe(to: name)
  }
}
