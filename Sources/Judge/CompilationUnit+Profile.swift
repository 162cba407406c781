import Curriculum
import Toolchains

extension CompilationUnit {
  /// Takes files as editors save them, and compiles them under one of the course's profiles.
  package init(sources: [SourceFile], named name: String? = nil, checks: [SourceFile] = [], profile: Profile) {
    func decoded(_ file: SourceFile) -> SourceFile {
      SourceFile(path: file.path, bytes: Array(PlainText.decode(file.bytes).utf8))
    }
    self.init(sources: sources.map(decoded), named: name, checks: checks.map(decoded), flags: profile.compilerFlags)
  }

  init(_ attempt: Attempt) {
    let exercise = attempt.exercise
    self.init(sources: [attempt.source], named: exercise.file, checks: attempt.checks, profile: exercise.profile)
  }
}
