import Foundation
import Interleaving
import Testing

private let report: Data = Data(
  """
  {"place": "Tonga", "magnitude": 6.5, "aftershocks": ["t100", "t200"]}
  """.utf8)

/// Each date stands for a slice of a long report, and charges for it wherever the decoding runs.
private nonisolated func slowDecoder() -> JSONDecoder {
  let decoder = JSONDecoder()
  decoder.dateDecodingStrategy = .custom { decoder in
    Simulation.work(for: .milliseconds(100), "decode")
    let text = try decoder.singleValueContainer().decode(String.self)
    return Date(timeIntervalSince1970: Double(text.dropFirst()) ?? 0)
  }
  return decoder
}

@Test("decoding drops no frames", .slowMachine)
func dropsNoFrames() async throws {
  try await QuakeFeed(decoder: slowDecoder()).update(with: report)
  let droppedFrames = mainActorLoad.droppedFrames
  #expect(droppedFrames == 0, "The report was decoded on the main actor, and the map stood still.")
}

@Test("the whole report is decoded", .slowMachine)
func decodesTheReport() async throws {
  let feed = QuakeFeed(decoder: slowDecoder())
  try await feed.update(with: report)
  let quake = feed.latest.map { "\($0.place) \($0.magnitude)" }
  #expect(quake == "Tonga 6.5", "The feed should hold the earthquake from the report.")
  let aftershocks = feed.latest?.aftershocks.map(\.timeIntervalSince1970) ?? []
  #expect(aftershocks == [100, 200], "The report lists two aftershocks.")
}

@Test("a bad report is thrown, and a later one replaces the last", .slowMachine)
func survivesABadReport() async throws {
  let feed = QuakeFeed(decoder: slowDecoder())
  try await feed.update(with: report)
  let threw = (try? await feed.update(with: Data("{}".utf8))) == nil
  let kept = feed.latest?.place
  #expect(threw && kept == "Tonga", "A report that cannot be decoded throws, and leaves the last good one.")
  try await feed.update(with: Data(#"{"place": "Fiji", "magnitude": 0, "aftershocks": []}"#.utf8))
  let latest = feed.latest?.place
  #expect(latest == "Fiji", "Each good report replaces the one before.")
}
