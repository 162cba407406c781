import Curriculum
import Foundation

/// A piece of Swift in a lesson, with what the lesson claims about it.
struct Snippet: Sendable, Equatable {
  enum Kind: String, Sendable {
    case compiles, error, run, uncompiled
  }

  private static let profiles: [String: Profile] = [
    "app": .app, "library": .library(nonsendingByDefault: false), "nonsending": .library(nonsendingByDefault: true),
  ]
  private static let words: [String] = ["error", "run", "uncompiled", "continued"] + profiles.keys.sorted()

  let file: String
  let line: Int
  let kind: Kind
  let profile: Profile
  /// The whole program, with any snippet that this one continues.
  let code: String
  var quotedDiagnostics: [String] = []
  var quotedOutcomes: Set<String>?

  /// Finds the snippets in a page. A fence that would escape checking is a finding.
  static func parse(_ markdown: String, file: String, profile: Profile) -> (snippets: [Snippet], findings: [Defect]) {
    var snippets: [Snippet] = []
    var findings: [Defect] = []
    for block in Markdown.blocks(in: markdown).flatMap(\.flattened) {
      guard case .fence(let words, let code) = block.content else { continue }
      let line = block.line
      do throws(FileProblem) {
        func problem(_ cause: String) -> FileProblem { FileProblem(file: file, line: line, cause: cause) }
        switch words.first?.lowercased() {
        case "swift":
          snippets.append(try Snippet(words.dropFirst(), code, file, line, profile, after: snippets))
        case "diagnostic":
          guard let kind = snippets.last?.kind, kind == .error || kind == .compiles else {
            throw problem("a `diagnostic` fence must follow the `swift error` snippet that causes it.")
          }
          snippets[snippets.count - 1].quotedDiagnostics += messages(in: code)
        case "output":
          guard let last = snippets.last, last.kind == .run, last.quotedOutcomes == nil else {
            throw problem("an `output` fence must follow a `swift run` snippet, one to each.")
          }
          let lines = PlainText.lines(of: code).map { $0.trimmingCharacters(in: .whitespaces) }
          snippets[snippets.count - 1].quotedOutcomes = Set(lines.filter { !$0.isEmpty })
        case nil:
          throw problem("say what this fence holds: swift, diagnostic, output, or another word such as text.")
        default:
          break
        }
      } catch {
        findings.append(Defect(error))
      }
    }
    for snippet in snippets where snippet.kind == .run && snippet.quotedOutcomes == nil {
      findings.append(Defect(file: file, line: snippet.line, "this `run` snippet needs an `output` fence after it."))
    }
    return (snippets, findings)
  }

  private init(
    _ words: ArraySlice<String>, _ code: String, _ file: String, _ line: Int, _ profile: Profile,
    after earlier: [Snippet]
  ) throws(FileProblem) {
    func problem(_ cause: String) -> FileProblem { FileProblem(file: file, line: line, cause: cause) }
    if let word = words.first(where: { !Self.words.contains($0) }) {
      throw problem("'\(word)' is not one of a fence's words: \(Self.words.joined(separator: ", ")).")
    }
    let kinds = words.compactMap(Kind.init)
    guard kinds.count <= 1 else { throw problem("a snippet is only one of error, run and uncompiled.") }
    let previous = earlier.last { $0.kind == .compiles || $0.kind == .run }
    guard previous != nil || !words.contains("continued") else {
      throw problem("no snippet before this `continued` one compiles.")
    }
    self.file = file
    self.line = line
    kind = kinds.first ?? .compiles
    // In `library nonsending`, the second word refines the first.
    let named = words.contains("nonsending") ? "nonsending" : words.first { Self.profiles[$0] != nil }
    self.profile = named.flatMap { Self.profiles[$0] } ?? profile
    let program = (words.contains("continued") ? "\(previous?.code ?? "")\n" : "") + code
    // `show` needs this import. It goes last, so that line numbers are those of the snippet.
    self.code = kind == .run && !program.contains("import StandIns") ? "\(program)\nimport StandIns" : program
  }

  /// Splits a quotation where a new message starts, and undoes its line wraps.
  private static func messages(in quotation: String) -> [String] {
    var messages: [String] = []
    for line in PlainText.lines(of: quotation).map(\.singleSpaced) where !line.isEmpty {
      if messages.isEmpty || ["error:", "warning:", "note:"].contains(where: line.hasPrefix) {
        messages.append(line)
      } else {
        messages[messages.count - 1] += " \(line)"
      }
    }
    return messages
  }
}

extension String {
  var singleSpaced: String { split(whereSeparator: \.isWhitespace).joined(separator: " ") }
}
