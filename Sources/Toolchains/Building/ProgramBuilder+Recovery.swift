// Tells a fault in the source from one in the module cache or the toolchain, by building source that is known to be good.
extension ProgramBuilder {
  /// Imports all that an exercise may.
  private static let trustedUnit: CompilationUnit = {
    let imports = Recipe.importableModules.map { "#if canImport(\($0))\nimport \($0)\n#endif\n" }.joined()
    return CompilationUnit(sources: [SourceFile(path: "Imports.swift", bytes: Array(imports.utf8))], flags: [])
  }()

  /// Takes a step with a fresh build, and takes it again if it fails in a way that may not be the source's fault.
  func recovering<Product>(
    _ unit: CompilationUnit, library: Library, _ step: (Build) async throws -> Result<Product, BuildFailure>
  ) async throws -> Result<Product, BuildFailure> {
    func attempt(with library: Library) async throws -> Result<Product, BuildFailure> {
      let build = try await startBuild(of: unit, library: library)
      do {
        return try await step(build)
      } catch ToolchainError.broken(_, let output) {
        // One odd file, such as one that imports a module the sandbox lacks, must not pass for a broken toolchain and
        // stop a whole class's grading. It is the file's fault only if trusted source builds and it fails again.
        return .failure(BuildFailure(unexplained: output, in: unit))
      }
    }
    var library = try await loadedForSandbox(library)
    let first = try await attempt(with: library)
    guard case .failure(let failure) = first, failure.mayComeFromModules else { return first }
    library = try await proven(library)
    let second = try await attempt(with: library)
    // Trusted source says nothing of the modules that it does not import. A confined compiler never loads those.
    guard case .failure(let again) = second, again.mayComeFromModules, !again.isRepeatable, sandbox == nil,
      unit.importsBeyond(Recipe.importableModules + [unit.dependency?.name].compactMap(\.self))
    else { return second }
    return try await attempt(with: withEmptyModuleCache(library))
  }

  /// Fills the module cache once, because a confined compiler can only read it.
  private func loadedForSandbox(_ library: Library) async throws -> Library {
    guard sandbox != nil, await memory.foldersLoadedForSandbox != library.folders else { return library }
    return try await proven(library)
  }

  /// The library, with a module cache that trusted source builds with. If even an empty one fails, the toolchain has.
  private func proven(_ library: Library) async throws -> Library {
    do {
      try await buildTrustedSource(library)
      return library
    } catch ToolchainError.broken {
      let renewed = try await withEmptyModuleCache(library)
      try await buildTrustedSource(renewed)
      return renewed
    }
  }

  private func withEmptyModuleCache(_ library: Library) async throws -> Library {
    cache.retire(moduleCache: library.moduleCache)
    return try await libraries.library()
  }

  /// Builds it outside any sandbox, and then inside it.
  private func buildTrustedSource(_ library: Library) async throws {
    for confinement in sandbox == nil ? [nil] : [nil, sandbox] {
      let build = try Build(
        unit: Self.trustedUnit, library: library, cache: cache, environment: options.environment, sandbox: confinement)
      _ = try await build.trustedProgram(to: "load its own modules")
    }
    await memory.noteLoadedForSandbox(library.folders)
  }
}

extension CompilationUnit {
  fileprivate func importsBeyond(_ modules: [String]) -> Bool {
    let lines = files.flatMap { String(decoding: $0.bytes, as: UTF8.self).split(separator: "\n") }
    return lines.contains { line in line.isImport && !modules.contains { line.words.contains($0[...]) } }
  }
}
