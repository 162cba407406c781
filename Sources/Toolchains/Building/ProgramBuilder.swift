import Foundation
import Platform

/// Turns source into programs, with one toolchain and one version of the libraries.
package struct ProgramBuilder: Sendable {
  /// One way to take a build from its source to an executable.
  package typealias Method = (Build) async throws -> BuildResult

  package let options: Options
  package let cache: Cache
  package let libraries: LibraryBuilder
  package let sandbox: Sandbox?
  let memory: Memory = Memory()

  /// Finds the toolchain, or throws a `ToolchainError`.
  package init(library: LibrarySources, options: Options = Options()) async throws {
    let environment = options.environment
    var engine = options.engine
    if engine == nil, let name = environment["AWAITLINGS_ENGINE"], !name.isEmpty {
      guard let named = Engine(rawValue: name) else { throw JudgeError.unknownEngine(name) }
      engine = named
    }
    self.options = options
    cache = Cache(options: options)
    // The dynamic loader would split the engine's folder in two, and quietly load the toolchain's runtime.
    guard !cache.root.path.contains(where: ":;".contains) else { throw JudgeError.unusableCachePath(cache.root.path) }
    libraries = LibraryBuilder(
      toolchain: try await Toolchain.find(environment: environment, cache: cache), cache: cache, sources: library,
      engine: engine, environment: environment)
    if options.sandbox, let reason = await Sandbox.problem(environment: environment) {
      throw ToolchainError.sandboxUnavailable(reason: reason)
    }
    sandbox = options.sandbox ? Sandbox(environment: environment) : nil
  }

  package func build(_ unit: CompilationUnit, library: Library, by method: Method = { try await $0.whole() })
    async throws -> BuildResult
  {
    switch try await recovering(unit, library: library, { try await method($0).result }) {
    case .success(let program): .built(program)
    case .failure(let failure): .failed(failure)
    }
  }

  /// A fresh build, with the unit's dependency ready.
  package func startBuild(of unit: CompilationUnit, library: Library) async throws -> Build {
    var build = try Build(
      unit: unit, library: library, cache: cache, environment: options.environment, sandbox: sandbox)
    if let dependency = unit.dependency { build.dependency = try await libraries.build(dependency, against: library) }
    return build
  }

  /// Builds a unit, or returns the same executable as last time, for callers that run it again and again.
  package func keptBuild(of unit: CompilationUnit, by method: Method = { try await $0.whole() }) async throws
    -> BuildResult
  {
    let library = try await libraries.library()
    let key = ContentHash(parts: unit.fingerprint + [Array(library.identity.utf8)])
    if let program = await memory.program(for: key) { return .built(program) }
    let result = try await build(unit, library: library, by: method)
    if case .built(let program) = result { await memory.keep(program, for: key) }
    return result
  }

  /// Compiles a unit without linking it, and gives its warnings.
  package func compile(_ unit: CompilationUnit, library: Library) async throws -> Result<[Diagnostic], BuildFailure> {
    try await recovering(unit, library: library) { build in
      let outcome = try await build.compile(unit.files, to: build.scratch.path(of: "module.o"))
      if let failure = try BuildFailure(compiling: unit, outcome) { return .failure(failure) }
      return .success(CompilerOutput.diagnostics(in: outcome.errorText, unit: unit))
    }
  }
}

extension BuildResult {
  fileprivate var result: Result<Program, BuildFailure> {
    switch self {
    case .built(let program): .success(program)
    case .failed(let failure): .failure(failure)
    }
  }
}
