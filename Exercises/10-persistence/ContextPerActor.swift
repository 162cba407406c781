// A podcast app subscribes to shows on an actor, which was given the main context to work in.
// The compiler refuses to share that context.
// Goal: each subscription is saved whole or not at all, and saves nothing else along with it.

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
    // After a double tap, the other call may have saved this show during the request.
    guard !context.fetch(Podcast.self).contains(where: { $0.name == name && $0 !== podcast }) else { return }
    try context.save()
  }
}

@MainActor final class PodcastLibrary {
  private let subscriber: Subscriber

  init(container: StoreContainer, network: Network) {
    // TODO: Let the subscriber reach the store without sharing a context.
    subscriber = Subscriber(context: container.mainContext, network: network)
  }

  func subscribeTapped(_ name: String) async throws {
    try await subscriber.subscribe(to: name)
  }
}
