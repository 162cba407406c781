import Interleaving
import StandIns
import Testing

/// Holds each reply until the check releases it. Like many real calls, it takes no notice of cancellation.
private final class CityIndex {
  private var asked: Set<String> = []
  private let gates: [String: Gate] = ["par": Gate(), "paris": Gate()]

  func search(_ text: String) async -> [String] {
    asked.insert(text)
    await gates[text]?.wait()
    return text == "paris" ? ["Paris"] : ["Parma", "Paris"]
  }

  /// Types the text, and pauses for long enough that a debounce lets the request through.
  func type(_ text: String, into field: CitySearch) async throws {
    field.queryChanged(to: text)
    await settle()
    for _ in 1...50 where !asked.contains(text) {
      try await Task.sleep(for: .milliseconds(40))
      await settle()
    }
    let wasSent = asked.contains(text)
    try #require(wasSent, "The user typed '\(text)' and paused. Its search must go out, even if another is waiting.")
  }

  func reply(to text: String) async {
    gates[text]?.open()
    await settle()
  }
}

@Test("a late reply never replaces a newer one", .everySchedule)
func keepsTheNewest() async throws {
  let index = CityIndex()
  let field = CitySearch { await index.search($0) }
  try await index.type("par", into: field)
  try await index.type("paris", into: field)
  await index.reply(to: "paris")
  let firstResults = field.results
  #expect(firstResults == ["Paris"], "The reply for 'paris' has arrived, and need not wait for an older one.")
  await index.reply(to: "par")
  let results = field.results
  #expect(results == ["Paris"], "The field says 'paris'. The reply for 'par' came late.")
}

@Test("replies that come in order end with the newest", .everySchedule)
func acceptsRepliesInOrder() async throws {
  let index = CityIndex()
  let field = CitySearch { await index.search($0) }
  try await index.type("par", into: field)
  try await index.type("paris", into: field)
  await index.reply(to: "par")
  await index.reply(to: "paris")
  let results = field.results
  #expect(results == ["Paris"], "The replies came in the order of the requests, and the last was for 'paris'.")
}

@Test("the newest text wins when it is the shorter one", .everySchedule)
func followsADeletion() async throws {
  let index = CityIndex()
  let field = CitySearch { await index.search($0) }
  try await index.type("paris", into: field)
  try await index.type("par", into: field)
  await index.reply(to: "par")
  await index.reply(to: "paris")
  let results = field.results
  #expect(results == ["Parma", "Paris"], "The user deleted two letters, so 'par' is newer than 'paris'.")
}
