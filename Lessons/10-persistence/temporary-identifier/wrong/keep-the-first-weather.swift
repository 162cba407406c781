// One entry is added in fog and another the next day in sun. Both say fog.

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
  private var known: String?
  func tag(_ id: StoredID) async throws {
    let weather = if let known { known } else { try await network.get("/weather") }
    known = weather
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
  func add(_ text: String) async throws {
    let entry = JournalEntry()
    entry.text = text
    context.insert(entry)
    try context.save()
    let id = entry.id
    try? await tagger.tag(id)
  }
}
