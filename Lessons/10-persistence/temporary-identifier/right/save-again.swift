// Saves before the identifier is read, and leaves the later save, which has nothing to write.

import StandIns

final class JournalEntry: StoredModel {
  @Stored var text: String = ""
  @Stored var weather: String = ""
}

actor WeatherTagger {
  private let container: StoreContainer
  private let network: Network

  init(container: StoreContainer, network: Network) {
    self.container = container
    self.network = network
  }

  func tag(_ id: StoredID) async throws {
    let weather = try await network.get("/weather")
    let context = StoreContext(container)
    guard let entry = context.model(JournalEntry.self, for: id) else { return }
    entry.weather = weather
    try context.save()
  }
}

@MainActor final class Journal {
  private let context: StoreContext
  private let tagger: WeatherTagger

  init(container: StoreContainer, network: Network) {
    context = container.mainContext
    tagger = WeatherTagger(container: container, network: network)
  }

  /// Throws only if the entry could not be saved. The weather is a nicety.
  func add(_ text: String) async throws {
    let entry = JournalEntry()
    entry.text = text
    context.insert(entry)
    try context.save()
    let id = entry.id
    try? await tagger.tag(id)
    try context.save()
  }
}
