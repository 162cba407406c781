import Foundation

/// Goes from a test's id to its name, and back. Overloads share a name.
///
/// An id is like `Module.Bank/pays(to:)/Bank.swift:3:4`. A raw identifier keeps its backticks there, and may hold any
/// of that punctuation, but never a backtick.
enum CheckName {
  /// The function's name, after the suites that it is in, such as `Bank.pays`.
  static func name(ofTest id: String) -> String {
    var name = ""
    var isQuoted = false
    for scalar in id.unicodeScalars.drop(while: { $0 != "." }).dropFirst() {
      if scalar == "`" { isQuoted.toggle() }
      if scalar == "(", !isQuoted { break }
      name.unicodeScalars.append(scalar == "/" && !isQuoted ? "." : scalar)
    }
    return name
  }

  /// A regular expression for the ids of the tests with this name.
  ///
  /// Released tokens have a dot for a slash inside backticks too, and may stop at a parenthesis there. Both match.
  static func filter(for name: String) -> String {
    var path = ""
    var isQuoted = false
    for scalar in name.unicodeScalars {
      if scalar == "`" { isQuoted.toggle() }
      path += scalar != "." ? NSRegularExpression.escapedPattern(for: String(scalar)) : isQuoted ? "[./]" : "/"
    }
    // A suite in an extension has the module of the type that is extended.
    return "^[^.]+\\.\(path)\\("
  }
}
