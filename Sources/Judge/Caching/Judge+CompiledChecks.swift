import Curriculum
import Foundation
import Platform
import Toolchains

extension Judge {
  /// Builds an answer, with its checks as they were compiled for an earlier one where that is sound.
  func buildReusingChecks(_ build: Build) async throws -> BuildResult {
    let (unit, library) = (build.unit, build.library)
    guard build.canKeepChecks else { return try await build.whole() }
    let key = checksKey(unit, library: library)
    if let folder = cache.sealedFolder(.checks, key), reusesResults {
      let result = try? await buildInParts(build, checksFrom: folder.path, keepingAs: nil)
      // Cached checks never decide a failure to link: that is tried again without them.
      if let result, result.failure?.isFromLinker != true { return result }
    }
    // A confined compiler's products are as untrusted as its input, and stay out of the cache.
    return try await buildInParts(build, checksFrom: nil, keepingAs: options.sandbox ? nil : key)
  }

  /// Compiles the checks for what the next save is likeliest to declare: what this one did, or what the solution does.
  ///
  /// It is for the time in which the learner reads a verdict. A wrong guess costs nothing but that idle time.
  package func compileChecks(after attempt: Attempt, solution: [UInt8]?) async {
    guard reusesResults, !options.sandbox, !attempt.checks.isEmpty, lack(for: attempt.exercise) == nil else { return }
    for bytes in [attempt.source.bytes, solution].compactMap(\.self) {
      var guess = attempt
      guess.source.bytes = bytes
      // Whatever goes wrong here will be reported by the save that meets it.
      try? await keepChecks(for: guess)
    }
  }

  private func keepChecks(for attempt: Attempt) async throws {
    let (exercise, library) = (attempt.exercise, try await libraries.library())
    var declarations = attempt
    // A body that does not compile must have no say in what is kept.
    declarations.source = attempt.source.decoded.withoutBodies
    let unit = CompilationUnit(declarations, profile: exercise.migrates ? Self.migratedProfile : exercise.profile)
    let key = checksKey(unit, library: library)
    guard cache.sealedFolder(.checks, key) == nil, refusal(of: unit, for: exercise, engine: library.engine) == nil
    else { return }
    let build = try await builder.startBuild(of: unit, library: library)
    guard build.canKeepChecks else { return }
    let objects = build.checkObjects(in: build.scratch.url.path)
    if try await compileChecks(of: build, to: objects) == nil { try await keep(objects, as: key) }
    withExtendedLifetime(build) {}
  }

  /// Expanding and compiling the checks' macros is most of a build, and depends only on the source's interface.
  func checksKey(_ unit: CompilationUnit, library: Library) -> ContentHash {
    let source = unit.sources[0]
    let context = [library.identity, source.compiledName, Outline(source.bytes).interface] + unit.flags
    return ContentHash(
      parts: context.map { Array($0.utf8) } + unit.checks.flatMap { [Array($0.compiledName.utf8), $0.bytes] }
        + (unit.dependency?.fingerprint ?? []))
  }

  /// Compiles the source while the checks compile, and stops at an error in the source without waiting for them.
  private func buildInParts(_ build: Build, checksFrom cached: String?, keepingAs key: ContentHash?) async throws
    -> BuildResult
  {
    let unit = build.unit
    let sourceObject = build.scratch.path(of: "source.o")
    let checkObjects = build.checkObjects(in: cached ?? build.scratch.url.path)
    async let checksFailure = cached == nil ? compileChecks(of: build, to: checkObjects) : nil
    let compiled = try await build.compile(unit.sources, to: sourceObject)
    if let failure = try BuildFailure(compiling: unit, compiled) { return .failed(failure) }
    if let failure = try await checksFailure { return .failed(failure) }
    if let key { try? await keep(checkObjects, as: key) }
    return try await build.program(from: [sourceObject] + checkObjects, compiled: compiled)
  }

  private func compileChecks(of build: Build, to objects: [String]) async throws -> BuildFailure? {
    for (file, object) in zip(build.unit.checks, objects) {
      let others = build.unit.files.filter { $0.compiledName != file.compiledName }
      let compiled = try await build.compile([file], seeing: others, to: object)
      if let failure = try BuildFailure(compiling: build.unit, compiled) { return failure }
    }
    return nil
  }

  private func keep(_ objects: [String], as key: ContentHash) async throws {
    _ = try await cache.folder(.checks, key) { folder in
      for object in objects.map({ URL(fileURLWithPath: $0) }) {
        try FileManager.default.copyItem(at: object, to: folder.appendingPathComponent(object.lastPathComponent))
      }
    }
  }
}

extension Build {
  fileprivate var canKeepChecks: Bool { compilesInParts && unit.sources.count == 1 && !unit.checks.isEmpty }

  fileprivate func checkObjects(in folder: String) -> [String] { unit.checks.map { "\(folder)/\($0.compiledName).o" } }
}
