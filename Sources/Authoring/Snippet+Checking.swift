import Curriculum
import Foundation
import Judge

extension Snippet {
  /// Errors that mean the snippet is unfinished, not that it shows the lesson's point.
  private static let accidents: [String] = [
    "cannot find ", "no such module ", "expressions are not allowed at the top",
  ]

  private var source: SourceFile { SourceFile(path: "Snippet.swift", bytes: Array("\(code)\n".utf8)) }

  /// `module` is the exercise's own, which the snippet has if it imports it.
  func findings(by judge: Judge, importing module: Dependency?) async throws -> [Defect] {
    let module = module.flatMap { code.contains("import \($0.name)") ? $0 : nil }
    func compiled() async throws -> [Defect] {
      let diagnostics = try await judge.compile(source, profile: profile, importing: module)
      return findings(given: diagnostics, holdsToWording: judge.hasTheCoursesCompiler)
    }
    guard kind == .run else { return try await compiled() }
    var outcomes = try await judge.outcomes(of: source, profile: profile, importing: module, asProof: needsProof)
    // Another release's libraries may keep a search from being exhaustive, which is no fault of the lesson.
    if !judge.hasTheCoursesCompiler { outcomes.remove(Explorer.doubt) }
    let wrong = findings(given: outcomes)
    guard !wrong.isEmpty else { return [] }
    let errors = try await compiled()
    return errors.isEmpty ? wrong : errors
  }

  func findings(given diagnostics: [Diagnostic], holdsToWording: Bool = true) -> [Defect] {
    let errors = diagnostics.filter { $0.severity == .error }
    if kind != .error, !errors.isEmpty {
      return [finding("the snippet must compile in the \(profile.name) profile.", errors.evidence)]
    }
    if kind == .error, errors.isEmpty {
      return [finding("this `error` snippet compiles in the \(profile.name) profile.", diagnostics.evidence)]
    }
    guard holdsToWording else { return [] }
    if fence.isQuiet, !diagnostics.isEmpty {
      return [finding("this `quiet` snippet has warnings.", diagnostics.evidence)]
    }
    let real = diagnostics.flatMap { [$0] + $0.notes }.map(\.headline.singleSpaced)
    let misquoted = quotedDiagnostics.filter { quote in !real.contains { $0.contains(quote) } }
    guard misquoted.isEmpty else {
      return misquoted.map { finding("the compiler does not say \"\($0)\".", diagnostics.evidence) }
    }
    let accidental = errors.filter { error in
      Self.accidents.contains(where: error.message.hasPrefix)
        && !quotedDiagnostics.contains { error.headline.contains($0) }
    }
    return accidental.isEmpty ? [] : [finding("the snippet fails for an unrelated reason.", accidental.evidence)]
  }

  func findings(given outcomes: Set<String>) -> [Defect] {
    let real = Set(outcomes.map { $0.trimmingCharacters(in: .whitespaces) }.map { $0.isEmpty ? "(nothing)" : $0 })
    guard let quotedOutcomes, quotedOutcomes != real else { return [] }
    let details =
      real.sorted().map { (quotedOutcomes.contains($0) ? "listed:        " : "not listed:    ") + $0 }
      + quotedOutcomes.subtracting(real).sorted().map { "never happens: \($0)" }
    return [finding("the `output` fence is not the set of outcomes over all schedules.", details)]
  }

  private func finding(_ message: String, _ details: [String]) -> Defect {
    Defect(file: file, line: line, message, details: details)
  }
}
