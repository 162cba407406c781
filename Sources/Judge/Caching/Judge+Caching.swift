import Foundation
import Platform
import Toolchains

extension Judge {
  /// Rules and wording belong to the runner, so a rebuilt runner trusts none of its predecessor's results.
  private static let runnerIdentity: String =
    Bundle.main.executablePath.flatMap { FileStamp(path: $0) }?.description ?? UUID().uuidString

  var reusesResults: Bool { options.reusesVerdicts && options.environment["AWAITLINGS_NO_CACHE"] != "1" }

  /// The stored answer to the same request about the same files, or else the one that `work` finds.
  func cached<Value: Codable>(
    _ request: [String], unit: CompilationUnit, library: Library, work: () async throws -> (Value, isRepeatable: Bool)
  ) async throws -> Value {
    guard reusesResults else { return try await work().0 }
    let context = [
      Self.runnerIdentity, library.identity, "\(options.limits)", "\(options.sandbox)", "\(request.count)",
    ]
    let key = ContentHash(parts: (context + request).map { Array($0.utf8) } + unit.fingerprint)
    if let stored: Value = cache.value(.verdicts, key) { return stored }
    let (value, isRepeatable) = try await work()
    if isRepeatable { cache.store(value, .verdicts, key) }
    return value
  }

  /// Reading every stand-in takes as long as compiling an exercise, so the result is kept.
  func standInRulebook() -> Rulebook {
    let key = ContentHash(parts: ["rulebook", Self.runnerIdentity, libraries.sourceDigest])
    if let stored: Rulebook = cache.value(.verdicts, key) { return stored }
    let rulebook = Rulebook(standIns: libraries.sources.files(of: "StandIns"))
    cache.store(rulebook, .verdicts, key)
    return rulebook
  }
}
