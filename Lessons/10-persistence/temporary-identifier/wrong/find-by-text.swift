// The lookup for one "Ran" fails. A second "Ran" looks up its weather, which goes to the first, and gets none.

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

  func tag(_ text: String) async throws {
    let weather = try await network.get("/weather")
    let context = StoreContext(container)
    guard let entry = context.fetch(JournalEntry.self).first(where: { $0.text == text && $0.weather.isEmpty }) else {
      return
    }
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
    try? await tagger.tag(text)
  }
}
