import Foundation

/// The built engine and stand-ins, ready to compile and link an exercise against.
package struct Library: Sendable {
  let recipe: Recipe
  let engineFolder: URL
  /// Nil while the engine is on trial, before the stand-ins are built.
  let standInFolder: URL?
  let moduleCache: URL
  /// Differs whenever the toolchain, the engine, a flag or a library's source does.
  package let identity: String

  package var engine: Engine { recipe.engine }
  package var toolchain: Toolchain { recipe.toolchain }
  var entryObject: String { Self.entryObject(in: engineFolder) }

  /// The engine is first, so that its definitions take the place of the runtime's.
  var binaries: [String] {
    [Self.engineBinary(in: engineFolder)] + standInPaths.map { "\($0)/\(Recipe.libraryName("StandIns"))" }
  }

  /// What a program needs in its environment, so that the explorer's copy of the runtime is the one it loads.
  var environment: [String: String] { engine == .exploring ? ["LD_LIBRARY_PATH": engineFolder.path] : [:] }

  var searchFlags: [String] {
    Self.searchFlags(engine: engineFolder, moduleCache: moduleCache) + standInPaths.flatMap { ["-I", $0] }
  }

  /// What a sandboxed program may read. A cached module depends on the module map of whichever engine first
  /// imported it, so every engine is visible.
  var folders: [String] {
    [recipe.toolchain.root, engineFolder.deletingLastPathComponent().path] + standInPaths + [moduleCache.path]
  }

  private var standInPaths: [String] { standInFolder.map { [$0.path] } ?? [] }

  static func entryObject(in engine: URL) -> String { "\(engine.path)/entry.o" }

  static func engineBinary(in engine: URL) -> String { "\(engine.path)/\(Recipe.libraryName("Interleaving"))" }

  static func searchFlags(engine: URL, moduleCache: URL) -> [String] {
    ["-module-cache-path", moduleCache.path, "-I", engine.path, "-I", "\(engine.path)/\(Recipe.hooksFolder)/include"]
  }
}
