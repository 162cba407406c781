import Curriculum
import Foundation
import Platform

/// The files that are compiled as one module: decoded, and each under a plain name of its own.
struct CompilationUnit: Sendable {
  /// The user's own files.
  let sources: [SourceFile]
  let checks: [SourceFile]
  let profile: Profile

  init(sources: [SourceFile], checks: [SourceFile] = [], profile: Profile) {
    var taken: Set<String> = []
    func prepared(_ file: SourceFile) -> SourceFile {
      let base = file.path.utf8.split(separator: UInt8(ascii: "/")).last?.prefix { $0 != UInt8(ascii: ".") }
      let plain = String(decoding: base ?? "".utf8[...], as: UTF8.self).filter {
        $0.isASCII && ($0.isLetter || $0.isNumber)
      }
      // The compiler runs a file named main.swift as a script.
      let stem = plain.isEmpty || plain == "main" ? "Source" : String(plain.prefix(100))
      var name = stem
      while !taken.insert(name.lowercased()).inserted { name += "_" }
      var prepared = SourceFile(path: file.path, bytes: Array(PlainText.decode(file.bytes).utf8))
      prepared.compiledName = name + ".swift"
      return prepared
    }
    self.sources = sources.map(prepared)
    self.checks = checks.map(prepared)
    self.profile = profile
  }

  init(_ attempt: Attempt) {
    self.init(sources: [attempt.source], checks: attempt.checks, profile: attempt.exercise.profile)
  }

  var files: [SourceFile] { sources + checks }

  /// The file that the compiler or the running program means by a path or a file id.
  func file(compiledAs path: some StringProtocol) -> SourceFile? {
    let name = path.split(separator: "/").last.map { String($0) }
    return files.first { $0.compiledName == name }
  }

  func isChecks(path: String?) -> Bool {
    !sources.contains { $0.path == path } && checks.contains { $0.path == path }
  }

  /// All that a result depends on, the paths that it shows included.
  var fingerprint: [[UInt8]] {
    (profile.compilerFlags + ["\(sources.count)"]).map { Array($0.utf8) }
      + files.flatMap { [Array($0.path.utf8), $0.bytes] }
  }
}
