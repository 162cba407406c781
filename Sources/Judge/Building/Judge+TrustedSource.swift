extension Judge {
  /// Imports all that an exercise may.
  private static let trustedUnit: CompilationUnit = {
    let imports = Recipe.importableModules.map { "#if canImport(\($0))\nimport \($0)\n#endif\n" }.joined()
    return CompilationUnit(sources: [SourceFile(path: "Imports.swift", bytes: Array(imports.utf8))], profile: .app)
  }()

  /// Fills the module cache once, because a confined compiler can only read it.
  func loadModulesForSandbox(_ library: Library) async throws {
    guard sandbox != nil, await memory.libraryLoadedForSandbox != library.identity else { return }
    try await buildTrustedSource(library)
    await memory.noteLoadedForSandbox(library.identity)
  }

  /// Builds source that is known to be good, outside any sandbox and then inside it. A failure is the toolchain's.
  func buildTrustedSource(_ library: Library) async throws {
    for confinement in sandbox == nil ? [nil] : [nil, sandbox] {
      let build = try Build(
        unit: Self.trustedUnit, library: library, cache: cache, environment: options.environment, sandbox: confinement)
      let object = build.scratch.path(of: "imports.o")
      let compiled = try await build.compile(build.unit.files, to: object)
      guard compiled.succeeded else { throw ToolchainError(failedTo: "load its own modules", compiled) }
      let linked = try await build.link([object])
      guard linked.succeeded else { throw ToolchainError(failedTo: "link a program", linked) }
    }
  }
}
