import Foundation
import Platform

/// An executable that runs a unit's checks. Its files last as long as this value.
struct Program: Sendable {
  let build: Build
  let warnings: [Diagnostic]

  var unit: CompilationUnit { build.unit }
  var engine: Engine { build.library.engine }
  var executable: URL { URL(fileURLWithPath: build.executable) }
}

enum BuildResult: Sendable {
  case built(Program)
  case failed(BuildFailure)
}

extension Judge {
  func startBuild(_ unit: CompilationUnit, library: Library) async throws -> Build {
    try await loadModulesForSandbox(library)
    return try Build(unit: unit, library: library, cache: cache, environment: options.environment, sandbox: sandbox)
  }

  func build(_ unit: CompilationUnit, library: Library) async throws -> BuildResult {
    do {
      return try await tryToBuild(unit, library: library)
    } catch ToolchainError.broken {
      // One odd file, such as one that imports a module the sandbox lacks, must not pass for a broken toolchain and
      // stop a whole class's grading. It is the file's fault only if trusted source builds and it fails again.
      try await buildTrustedSource(library)
    }
    do {
      return try await tryToBuild(unit, library: library)
    } catch ToolchainError.broken(_, let output) {
      return .failed(BuildFailure(unexplained: output, in: unit))
    }
  }

  private func tryToBuild(_ unit: CompilationUnit, library: Library) async throws -> BuildResult {
    let build = try await startBuild(unit, library: library)
    guard build.direct != nil, unit.sources.count == 1, !unit.checks.isEmpty else { return try await buildWhole(build) }
    let key = checksKey(unit, library: library)
    if let folder = cache.sealedFolder(.checks, key), reusesResults {
      let result = try? await buildInParts(build, checksFrom: folder.path, keepingAs: nil)
      // Cached checks never decide a failure to link: that is tried again without them.
      if let result, result.failure?.isFromLinker != true { return result }
    }
    // A confined compiler's products are as untrusted as its input, and stay out of the cache.
    return try await buildInParts(build, checksFrom: nil, keepingAs: sandbox == nil ? key : nil)
  }

  private func buildWhole(_ build: Build) async throws -> BuildResult {
    let (unit, object) = (build.unit, build.scratch.path(of: "module.o"))
    async let whole = build.compile(unit.files, to: object)
    // However it is built, the learner's file must compile with no help from the checks.
    if !unit.checks.isEmpty {
      let alone = try await build.compile(unit.sources, to: build.scratch.path(of: "source.o"))
      if let failure = try BuildFailure(compiling: unit, alone) { return .failed(failure) }
    }
    let compiled = try await whole
    if let failure = try BuildFailure(compiling: unit, compiled) { return .failed(failure) }
    return try await link([object], of: build, compiled: compiled)
  }

  /// Expanding and compiling the checks' macros is most of a build, and depends only on the source's interface.
  func checksKey(_ unit: CompilationUnit, library: Library) -> ContentHash {
    let source = unit.sources[0]
    let context = [library.identity, source.compiledName, Outline(source.bytes).interface] + unit.profile.compilerFlags
    return ContentHash(
      parts: context.map { Array($0.utf8) } + unit.checks.flatMap { [Array($0.compiledName.utf8), $0.bytes] })
  }

  /// Compiles the source while the checks compile, and stops at an error in the source without waiting for them.
  private func buildInParts(_ build: Build, checksFrom cached: String?, keepingAs key: ContentHash?) async throws
    -> BuildResult
  {
    let unit = build.unit
    let sourceObject = build.scratch.path(of: "source.o")
    let checkObjects = unit.checks.map { "\(cached ?? build.scratch.url.path)/\($0.compiledName).o" }
    async let checksFailure = cached == nil ? compileChecks(of: build, to: checkObjects) : nil
    let compiled = try await build.compile(unit.sources, to: sourceObject)
    if let failure = try BuildFailure(compiling: unit, compiled) { return .failed(failure) }
    if let failure = try await checksFailure { return .failed(failure) }
    if let key {
      _ = try? await cache.folder(.checks, key) { folder in
        for object in checkObjects.map({ URL(fileURLWithPath: $0) }) {
          try FileManager.default.copyItem(at: object, to: folder.appendingPathComponent(object.lastPathComponent))
        }
      }
    }
    return try await link([sourceObject] + checkObjects, of: build, compiled: compiled)
  }

  private func compileChecks(of build: Build, to objects: [String]) async throws -> BuildFailure? {
    for (file, object) in zip(build.unit.checks, objects) {
      let others = build.unit.files.filter { $0.compiledName != file.compiledName }
      let compiled = try await build.compile([file], seeing: others, to: object)
      if let failure = try BuildFailure(compiling: build.unit, compiled) { return failure }
    }
    return nil
  }

  private func link(_ objects: [String], of build: Build, compiled: ProcessOutcome) async throws -> BuildResult {
    if let failure = try BuildFailure(linking: build.unit, await build.link(objects)) { return .failed(failure) }
    let warnings = CompilerOutput.diagnostics(in: compiled.errorText, unit: build.unit)
    return .built(Program(build: build, warnings: warnings.filter { !build.unit.isChecks(path: $0.file) }))
  }
}

extension BuildResult {
  var failure: BuildFailure? {
    if case .failed(let failure) = self { failure } else { nil }
  }
}
