import Foundation
import TestSupport
import Testing

@testable import Judge
@testable import Toolchains

/// The libraries here are the least that builds, so that the time goes on the module cache.
@Suite(.slow) struct ModuleCacheTests {
  private let folder = try! TemporaryFolder()

  private func builder(standIn: String = "", sandbox: Bool = false) async throws -> ProgramBuilder {
    let files = [
      "Sources/InterleavingHooks/hooks.c": "void interleaving_main(void) {}",
      "Sources/InterleavingHooks/include/hooks.h": "void interleaving_main(void);",
      "Sources/InterleavingHooks/include/module.modulemap": #"module InterleavingHooks { header "hooks.h" }"#,
      "Sources/Interleaving/Empty.swift": "public import InterleavingHooks", "Sources/StandIns/Empty.swift": standIn,
      "Sources/InterleavingWire/Wire.swift": "", "Sources/InterleavingModel/Model.swift": "",
      "Sources/InterleavingEngine/Engine.swift": "",
    ]
    return try await ProgramBuilder(
      library: LibrarySources(files: files.mapValues { Array($0.utf8) }),
      options: Options(engine: .portable, cache: folder.url, sandbox: sandbox))
  }

  private func cutOff(_ module: String) throws {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.url.path)
      .filter { $0.hasPrefix("v1/modules/") && $0.contains("/\(module)-") }
    try #require(!paths.isEmpty)
    for path in paths { #expect(truncate(folder.url(of: path).path, 100) == 0) }
  }

  private func failure(_ text: String, _ builder: ProgramBuilder) async throws -> BuildFailure? {
    let unit = CompilationUnit(sources: [SourceFile("A.swift", text)], profile: .plain)
    return try await builder.build(unit, library: builder.libraries.library()).failure
  }

  @Test func aCutOffModuleHealsAndIsNeverTheUsersError() async throws {
    let source = "import Interleaving\nimport Testing\n"
    #expect(try await failure(source, builder()) == nil)

    // While the libraries build.
    try cutOff("SwiftShims")
    #expect(try await failure(source, builder(standIn: "// Edited.")) == nil)

    // While several runs build the user's file. The compiler tells of this module as it does of an error in source.
    try cutOff("InterleavingHooks")
    async let (first, second) = (failure(source, builder()), failure(source, builder()))
    #expect(try await [first, second].allSatisfy { $0 == nil })

    let healed = try await builder().libraries.library().moduleCache
    #expect(try await failure("import Fondation", builder())?.diagnostics.map(\.line) == [1])
    #expect(try await builder().libraries.library().moduleCache == healed, "A slip must cost no one their modules.")

    guard await Judge.sandboxProblem() == nil else { return }
    try cutOff("InterleavingHooks")
    #expect(try await failure(source, builder(sandbox: true)) == nil)
  }
}
