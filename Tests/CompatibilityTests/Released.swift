import Foundation
import TestSupport
import Testing

/// What version 1.0.0 wrote. The README beside this file says how it was made.
enum Released {
  static let root = Project.root.appendingPathComponent("Tests/CompatibilityTests/Released")

  static func text(_ path: String) throws -> String {
    try String(contentsOf: root.appendingPathComponent(path), encoding: .utf8)
  }

  /// A fresh folder with the contents of all of these in it.
  static func copy(_ names: String...) throws -> TemporaryFolder {
    let folder = try TemporaryFolder()
    for source in names.map({ root.appendingPathComponent($0) }) {
      for name in try FileManager.default.contentsOfDirectory(atPath: source.path) {
        let target = folder.url(of: name.hasPrefix("_") ? "." + name.dropFirst() : name)
        try FileManager.default.copyItem(at: source.appendingPathComponent(name), to: target)
      }
    }
    return folder
  }

  /// The names in one of the released lists that are not among today's.
  static func lost(_ list: String, among today: some Sequence<String>) throws -> [String] {
    let released = Set(try text("Names/\(list).txt").split(separator: "\n").map(String.init))
    try #require(!released.isEmpty)
    return released.subtracting(today).sorted()
  }
}

/// Every field in a JSON document, by its path, such as `results.checks.name`.
func fields(in json: String) throws -> Set<String> {
  func paths(in value: Any, under prefix: String) -> [String] {
    if let items = value as? [Any] { return items.flatMap { paths(in: $0, under: prefix) } }
    return (value as? [String: Any] ?? [:]).flatMap { [prefix + $0] + paths(in: $1, under: "\(prefix)\($0).") }
  }
  return Set(paths(in: try JSONSerialization.jsonObject(with: Data(json.utf8)), under: ""))
}

/// The part of a result that the tests compare, read as a user's script would read it.
struct Printed: Decodable {
  struct Check: Decodable, Equatable, Sendable {
    let name: String
    let failure: String?
    let line: Int?
    let replay: String?
  }

  let verdict: String
  let checks: [Check]
}

extension TemporaryFolder {
  func run(_ arguments: String...) async throws -> Run { try await Run.awaitlings(arguments, in: url) }

  func verdict(of id: String) async throws -> String? {
    struct Output: Decodable {
      let results: [Printed]
    }
    let run = try await run("check", id, "--json")
    try #require(run.status <= 1, "\(run.errors)")
    return try run.decode(Output.self).results.first?.verdict
  }
}
