// The actor that works on the entry also makes it, so no identifier has to cross.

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

  func add(_ text: String) async throws {
    let context = StoreContext(container)
    let entry = JournalEntry()
    entry.text = text
    context.insert(entry)
    try context.save()
    guard let weather = try? await network.get("/weather") else { return }
    entry.weather = weather
    try? context.save()
  }
}

@MainActor final class Journal {
  private let tagger: WeatherTagger

  init(container: StoreContainer, network: Network) {
    tagger = WeatherTagger(container: container, network: network)
  }

  /// Throws only if the entry could not be saved. The weather is a nicety.
  func add(_ text: String) async throws {
    try await tagger.add(text)
  }
}
