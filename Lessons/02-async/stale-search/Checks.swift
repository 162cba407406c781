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
    await quiesce()
    for _ in 1...50 where !asked.contains(text) {
      try await Task.sleep(for: .milliseconds(40))
      await quiesce()
    }
    let wasSent = asked.contains(text)
    try #require(wasSent, "The user typed '\(text)' and paused. Its search must go out, even if another is waiting.")
  }

  func reply(to text: String) async {
    gates[text]?.open()
    await settle()
  }
}

@Test("a late reply never replaces a newer one", .slowMachine)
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

@Test("replies that come in order end with the newest", .slowMachine)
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

@Test("the newest text wins when it is the shorter one", .slowMachine)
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

@Test("the results follow the newest text, whatever is typed and whenever replies come", .slowMachine)
func survivesAnyTyping() async {
  await Scenario.check(size: 4) { scenario in
    let cities = ["p": ["Parma", "Paris"], "parx": [], "": []]
    let field = CitySearch { text in
      try? await Simulation.request("search for \"\(text)\"", isCancellable: false)
      if Task.isCancelled { return [] }
      return cities[text, default: ["Paris"]]
    }
    var typed: [String] = []
    var isRight: Bool { field.results == cities[typed.last ?? "", default: ["Paris"]] }
    scenario.event("the text becomes", .values("p", "paris", "parx", ""), atMost: 3) { text in
      typed.append(text)
      field.queryChanged(to: text)
      #expect(field.query == text, "`query` is the text in the field, at once.")
    }
    // Only the explorer can wait out a debounce between steps.
    scenario.invariant {
      let isOnItsWay = !Simulation.isExploring || Simulation.scene.inFlight.contains("search for \"\(typed.last!)\"")
      #expect(isRight || isOnItsWay, "The field says \"\(typed.last!)\", and the list has \(field.results).")
    }
    scenario.atRest {
      for _ in 1...50 where !isRight { try await Task.sleep(for: .milliseconds(40)) }
      #expect(isRight, "The field says \"\(typed.last!)\", and the list ends with \(field.results).")
    }
  }
}

@Test("a search goes out within a second", .slowMachine)
func debouncesBriefly() async throws {
  let start = ContinuousClock.now
  var delay: Duration?
  let field = CitySearch { _ in
    delay = .now - start
    return []
  }
  field.queryChanged(to: "par")
  await quiesce()
  // Real time is not exact enough to judge by.
  guard Simulation.isExploring else { return }
  #expect(delay ?? .seconds(2) <= .seconds(1), "A debounce may last a second at most.")
  withExtendedLifetime(field) {}
}
