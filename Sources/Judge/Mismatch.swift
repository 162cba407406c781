import Foundation
import Toolchains

/// Errors in the checks, told as what they are: the learner's file no longer has what the checks use.
struct Mismatch {
  /// The group of a diagnostic about a declaration that was renamed, deleted or made private.
  static let missingGroup: String = "MissingDeclaration"

  let diagnostics: [Diagnostic]
  let explanation: String

  /// Only the lines of `quotablePath` are quoted. Any other checks are an instructor's, and may be secret.
  init(source: SourceFile, errorsInChecks errors: [Diagnostic], quotablePath: String?) {
    let outline = Outline(source.bytes)
    var missing: [Diagnostic] = []
    for diagnostic in errors.compactMap({ Self.missingDeclaration($0, source: source, outline: outline) })
    where !missing.contains(diagnostic) {
      missing.append(diagnostic)
    }
    if outline.declarations.isEmpty {
      explanation = "This file declares nothing. Undo your last edits, or run `awaitlings reset` for a fresh copy."
    } else if missing.isEmpty {
      explanation =
        "Your file compiles, but the checks cannot use it as it is declared. They stand for the rest of the app, "
        + "which you cannot edit: change your declaration so that their line compiles."
    } else {
      explanation = "The checks call your code by name. Restore it, or run `awaitlings reset` for a fresh copy."
    }
    // Once a name is missing, the other errors mostly follow from that.
    guard missing.isEmpty else {
      diagnostics = missing
      return
    }
    diagnostics = errors.map { error in
      var diagnostic = Self.moved(error, to: source, outline: outline)
      diagnostic.notes = error.notes.filter { $0.file == source.path || $0.file == quotablePath }
      if error.file == quotablePath, let code = error.code {
        var use = error
        use.severity = .note
        use.message = "the checks say `\(code.trimmingCharacters(in: .whitespaces))`"
        (use.group, use.notes) = (nil, [])
        diagnostic.notes.insert(use, at: 0)
      }
      return diagnostic
    }
  }

  private static func missingDeclaration(_ error: Diagnostic, source: SourceFile, outline: Outline) -> Diagnostic? {
    let names = quotedNames(in: error.message)
    guard let first = names.first else { return nil }
    let message: String
    if error.message.hasPrefix("cannot find ") {
      message = "the checks need '\(first)', which this file does not declare. Was it renamed or deleted?"
    } else if error.message.contains("has no member"), names.count >= 2, let member = names.last {
      message = "the checks need '\(first).\(member)', which this file does not declare. Was it renamed or deleted?"
    } else if error.message.contains("is inaccessible due to") {
      message = "the checks need '\(first)', which is \(names.last ?? "private") here, so they cannot reach it"
    } else {
      return nil
    }
    var diagnostic = Diagnostic(severity: .error, message: message, file: source.path, group: missingGroup)
    place(&diagnostic, atFirstOf: [first], source: source, outline: outline)
    return diagnostic
  }

  /// Keeps the compiler's words, and puts them at the declaration concerned.
  private static func moved(_ error: Diagnostic, to source: SourceFile, outline: Outline) -> Diagnostic {
    var diagnostic = Diagnostic(severity: .error, message: error.message, file: source.path, group: error.group)
    if let note = error.notes.first(where: { $0.file == source.path }) {
      (diagnostic.line, diagnostic.column, diagnostic.code) = (note.line, note.column, note.code)
    } else {
      // The error's column is at or just before the name that it is about.
      let words = Lexer.tokens(in: Array((error.code ?? "").utf8)).filter { $0.kind == .word }
      let (earlier, later) = (
        words.filter { $0.column < error.column ?? 0 }, words.filter { $0.column >= error.column ?? 0 }
      )
      let names = quotedNames(in: error.message) + (later + earlier.reversed()).map(\.text)
      place(&diagnostic, atFirstOf: names, source: source, outline: outline)
    }
    return diagnostic
  }

  private static func place(
    _ diagnostic: inout Diagnostic, atFirstOf names: [String], source: SourceFile, outline: Outline
  ) {
    let bases = names.map { $0.prefix { $0 != "(" && $0 != "<" && $0 != "?" } }
    guard let declaration = bases.lazy.compactMap({ base in outline.declarations.first { $0.name == base } }).first
    else { return }
    let token = outline.tokens[declaration.token]
    (diagnostic.line, diagnostic.column, diagnostic.code) = (token.line, token.column, source.line(token.line))
  }

  private static func quotedNames(in message: String) -> [String] {
    let statement = message.components(separatedBy: "; did you mean")[0]
    return statement.components(separatedBy: "'").enumerated().filter { $0.offset % 2 == 1 }.map(\.element)
  }
}
