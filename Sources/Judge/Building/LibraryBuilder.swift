import Foundation
import Platform

/// Builds the engine and the stand-ins into the cache, once for each toolchain and version of their sources.
struct LibraryBuilder: Sendable {
  typealias Progress = @Sendable (String) -> Void

  let toolchain: Toolchain
  let cache: Cache
  let sources: LibrarySources
  /// Nil for the exploring engine wherever it builds.
  let requestedEngine: Engine?
  let environment: [String: String]
  private let engineDigest: String
  private let standInDigest: String

  init(toolchain: Toolchain, cache: Cache, sources: LibrarySources, engine: Engine?, environment: [String: String]) {
    func digest(_ targets: String...) -> String {
      ContentHash(parts: targets.flatMap(sources.files(of:)).flatMap { [Array($0.path.utf8), $0.bytes] }).hex
    }
    self.toolchain = toolchain
    self.cache = cache
    self.sources = sources
    self.requestedEngine = engine
    self.environment = Toolchain.environment(from: environment)
    engineDigest = digest("InterleavingHooks", "Interleaving")
    standInDigest = digest("StandIns")
  }

  /// The same on any machine that has the same libraries' sources.
  var sourceDigest: String { engineDigest + standInDigest }

  /// What went wrong when the exploring engine was last built, if that is why the portable one is in use.
  var fallbackReason: String? { cache.value(.fallbacks, fallbackKey) }

  func forgetFallback() {
    try? FileManager.default.removeItem(at: cache.url(.fallbacks, fallbackKey.short))
  }

  func library(progress: Progress = { _ in }) async throws -> Library {
    guard HostSystem.isLinux || requestedEngine != .exploring else {
      throw ToolchainError.broken(task: "build the exploring engine", output: "It needs Linux.")
    }
    if let requestedEngine { return try await library(recipe(requestedEngine), progress: progress) }
    guard HostSystem.isLinux, fallbackReason == nil else {
      return try await library(recipe(.portable), progress: progress)
    }
    do {
      return try await library(recipe(.exploring), progress: progress)
    } catch ToolchainError.broken(_, let output) {
      // Only once the portable engine has built is it clear that the fault is not a full disk or the like.
      let portable = try await library(recipe(.portable), progress: progress)
      cache.store(output, .fallbacks, fallbackKey)
      return portable
    }
  }

  private func recipe(_ engine: Engine) -> Recipe { Recipe(engine: engine, toolchain: toolchain, sources: sources) }

  private var fallbackKey: ContentHash { ContentHash(parts: [engineKey(recipe(.exploring)).hex, standInDigest]) }

  private func engineKey(_ recipe: Recipe) -> ContentHash {
    // Products hold absolute paths, so a cache that was moved starts afresh.
    ContentHash(parts: [toolchain.identity, engineDigest, cache.root.path] + recipe.fingerprint)
  }

  private func library(_ recipe: Recipe, progress: Progress) async throws -> Library {
    let modules = cache.url(.modules, ContentHash(parts: [toolchain.identity, cache.root.path]).short)
    try cache.makeFolder(modules)
    FileStamp.touch(modules.path)
    let engineKey = engineKey(recipe)
    let engine = try await cache.folder(.engines, engineKey) { folder in
      progress("Building the \(recipe.engine.rawValue) engine, once for this toolchain")
      try await buildEngine(recipe, in: folder, modules: modules)
    }
    let key = ContentHash(parts: [engineKey.hex, standInDigest])
    let standIns = try await cache.folder(.standIns, key) { folder in
      progress("Building the stand-ins")
      let arguments =
        try write("StandIns", to: folder).filter { $0.hasSuffix(".swift") } + recipe.standInFlags
        + Library.searchFlags(engine: engine, moduleCache: modules) + ["-Xlinker", Library.engineBinary(in: engine)]
        + Recipe.outputFlags(module: "StandIns", in: folder)
      try await run(toolchain.compiler, arguments, in: folder, to: "build the stand-ins")
    }
    return Library(
      recipe: recipe, engineFolder: engine, standInFolder: standIns, moduleCache: modules, identity: key.hex)
  }

  private func buildEngine(_ recipe: Recipe, in folder: URL, modules: URL) async throws {
    let task = "build the \(recipe.engine.rawValue) engine"
    let hooks = try write("InterleavingHooks", to: folder).filter { $0.hasSuffix(".c") }
    try AtomicFile.write(Array(Recipe.entrySource.utf8), to: folder.appendingPathComponent("entry.c"), durable: false)
    // Xcode's shim adds the SDK, which the compiler inside its toolchain would not find.
    let clang = HostSystem.isLinux && toolchain.has("clang") ? toolchain.tool("clang") : "clang"
    try await run(clang, recipe.hooksFlags + hooks + ["entry.c"], in: folder, to: task)
    if recipe.engine == .exploring { try await run(clang, recipe.runtimeFlags, in: folder, to: task) }
    let objects = hooks.map { URL(fileURLWithPath: $0).deletingPathExtension().lastPathComponent + ".o" }
    let arguments =
      try write("Interleaving", to: folder).filter(recipe.isPartOfEngine) + objects + recipe.engineFlags
      + ["-module-cache-path", modules.path, "-I", "\(Recipe.hooksFolder)/include"]
      + Recipe.outputFlags(module: "Interleaving", in: folder)
    try await run(toolchain.compiler, arguments, in: folder, to: task)
    try await DirectCommands.ask(recipe, engineFolder: folder, environment: environment)?.write(in: folder)
    if recipe.engine == .exploring { try await checkContract(recipe, in: folder, modules: modules) }
  }

  private func checkContract(_ recipe: Recipe, in engine: URL, modules: URL) async throws {
    let scratch = try Scratch(in: cache)
    defer { withExtendedLifetime(scratch) {} }
    let (task, executable) = ("build a test of the exploring engine", scratch.path(of: Recipe.moduleName))
    let source = scratch.url.appendingPathComponent(EngineContract.fileName)
    try AtomicFile.write(Array(EngineContract.source.utf8), to: source, durable: false)
    let flags = recipe.compileFlags + Library.searchFlags(engine: engine, moduleCache: modules)
    try await run(toolchain.compiler, ["-c", "-wmo", source.path, "-o", "test.o"] + flags, in: scratch.url, to: task)
    let inputs = ["test.o", Library.entryObject(in: engine), Library.engineBinary(in: engine)]
    try await run(toolchain.compiler, inputs + recipe.linkFlags + ["-o", executable], in: scratch.url, to: task)
    let test = Subprocess(
      executable: executable, environment: ["LD_LIBRARY_PATH": engine.path, "SWIFT_BACKTRACE": "enable=no"],
      limits: ProcessLimits(cpuSeconds: 20, idleSeconds: 20))
    try EngineContract.require(await test.run())
  }

  private func write(_ target: String, to folder: URL) throws -> [String] {
    let files = sources.files(of: target)
    guard !files.isEmpty else { throw JudgeError.missingLibrary(path: "Sources/\(target)") }
    for file in files { try AtomicFile.write(file.bytes, to: folder.appendingPathComponent(file.path), durable: false) }
    return files.map(\.path)
  }

  private func run(_ tool: String, _ arguments: [String], in folder: URL, to task: String) async throws {
    let temporary = try Scratch(in: cache)
    defer { withExtendedLifetime(temporary) {} }
    let outcome = try await Subprocess(
      executable: tool, arguments: arguments,
      environment: environment.merging(["TMPDIR": temporary.temporaryFolder]) { $1 },
      directory: folder.path
    ).run()
    guard outcome.succeeded else { throw ToolchainError(failedTo: task, outcome) }
  }
}

extension ToolchainError {
  init(failedTo task: String, _ outcome: ProcessOutcome) {
    let lines = outcome.errorText.split(separator: "\n")
    let errors = lines.filter { $0.contains("error") }
    let shown = (errors.isEmpty ? lines : errors).prefix(12).map { $0.prefix(400) }.joined(separator: "\n")
    self = .broken(task: task, output: shown.isEmpty ? "It ended with no message (\(outcome.ending))." : shown)
  }
}
