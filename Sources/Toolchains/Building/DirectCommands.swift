import Foundation
import Platform

/// The frontend and linker commands that `swiftc` would run, asked for once so that no build waits for a driver.
struct DirectCommands: Sendable, Codable {
  private static let fileName: String = "commands.json"

  /// The tool and its arguments, without inputs and output.
  var frontend: [String]
  /// An exercise's objects and libraries go between these two.
  var linkerStart: [String]
  var linkerEnd: [String]

  /// Nil where the driver's answer is not the one expected, as on macOS. Builds then go through `swiftc`.
  static func ask(_ recipe: Recipe, engineFolder: URL, environment: [String: String]) async throws -> DirectCommands? {
    guard HostSystem.isLinux else { return nil }
    func lastCommand(_ arguments: [String]) async throws -> [String] {
      let outcome = try await Subprocess(
        executable: recipe.toolchain.compiler, arguments: arguments, environment: environment,
        directory: engineFolder.path
      ).run()
      let text = outcome.output.isEmpty ? outcome.errorText : outcome.outputText
      return words(in: text.split(separator: "\n").last ?? "")
    }
    let entry = Library.entryObject(in: engineFolder)
    var frontend = try await lastCommand(["-###", "-c", "-wmo", "input.swift", "-o", "output"] + recipe.compileFlags)
    var linker = try await lastCommand([entry, "-o", "output", "-Xclang-linker", "-###"] + recipe.linkFlags)
    guard frontend.contains("-frontend"), remove("input.swift", count: 1, from: &frontend),
      remove("-o", count: 2, from: &frontend), remove("-o", count: 2, from: &linker),
      linker.first?.hasSuffix("lld") == true, let inputs = linker.firstIndex(of: entry)
    else { return nil }
    _ = remove("-file-compilation-dir", count: 2, from: &frontend)
    return DirectCommands(
      frontend: frontend, linkerStart: Array(linker[...inputs]), linkerEnd: Array(linker[(inputs + 1)...]))
  }

  static func read(in engineFolder: URL) -> DirectCommands? {
    FileManager.default.contents(atPath: "\(engineFolder.path)/\(fileName)").flatMap {
      try? JSONDecoder().decode(DirectCommands.self, from: $0)
    }
  }

  func write(in engineFolder: URL) throws {
    let json = try JSONEncoder().encode(self)
    try AtomicFile.write(Array(json), to: engineFolder.appendingPathComponent(Self.fileName), durable: false)
  }

  /// Splits a command that was quoted for a shell.
  static func words(in command: Substring) -> [String] {
    var words: [String] = []
    var word: String?
    var quote: Unicode.Scalar?
    var isEscaped = false
    for character in command.unicodeScalars {
      if isEscaped {
        isEscaped = false
        word = (word ?? "") + String(character)
      } else if character == "\\", quote != "'" {
        isEscaped = true
      } else if character == quote || (quote == nil && (character == "'" || character == "\"")) {
        quote = quote == nil ? character : nil
        word = word ?? ""
      } else if character == " ", quote == nil {
        if let word { words.append(word) }
        word = nil
      } else {
        word = (word ?? "") + String(character)
      }
    }
    return words + (word.map { [$0] } ?? [])
  }

  private static func remove(_ flag: String, count: Int, from words: inout [String]) -> Bool {
    guard let index = words.firstIndex(of: flag), index + count <= words.count else { return false }
    words.removeSubrange(index..<(index + count))
    return true
  }
}
