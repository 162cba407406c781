import Foundation
import Platform
import Synchronization
import TestSupport
import Testing

@testable import Exploration
@testable import Judge
@testable import Toolchains

@Suite struct CacheStoreTests {
  private let folder = try! TemporaryFolder()
  private final class Counter: Sendable {
    let value = Mutex(0)
  }

  private let key = ContentHash("key")
  private var cache: Cache { Cache(options: Options(cache: folder.url)) }

  @Test func aValueWithAnyByteChangedIsAMiss() throws {
    cache.store(["passed"], .verdicts, key)
    #expect(cache.value(.verdicts, key) == ["passed"])
    let file = cache.url(.verdicts, key.short)
    let whole = try Data(contentsOf: file)
    for index in whole.indices {
      var damaged = whole
      damaged[index] ^= 1
      for bytes in [damaged, whole.prefix(index)] {
        try bytes.write(to: file)
        #expect(cache.value(.verdicts, key) as [String]? == nil)
      }
    }
  }

  @Test func aFolderIsBuiltOnceByManyAndAgainWhenDamaged() async throws {
    let builds = Counter()
    let fetch: @Sendable () async throws -> URL = {
      try await cache.folder(.engines, key) { folder in
        builds.value.withLock { $0 += 1 }
        await Task.yield()
        try Data("whole".utf8).write(to: folder.appendingPathComponent("product"))
      }.appendingPathComponent("product")
    }
    try await withThrowingTaskGroup { group in
      for _ in 1...8 { group.addTask { try Data(contentsOf: await fetch()) } }
      for try await product in group { #expect(product == Data("whole".utf8)) }
    }
    #expect(builds.value.withLock { $0 } == 1)
    try Data("cut".utf8).write(to: await fetch())
    #expect(try Data(contentsOf: await fetch()) == Data("whole".utf8))
  }

  @Test func anInterruptedBuildIsNotTrusted() async throws {
    _ = try? await cache.folder(.engines, key) { _ in throw CancellationError() }
    #expect(cache.sealedFolder(.engines, key) == nil)
  }

  @Test func pruningKeepsWhatIsRecent() throws {
    for age in 0..<10 {
      for shelf in ["engines", "scratch"] {
        try folder.write("", to: "v1/\(shelf)/\(age)")
        let date = Date(timeIntervalSinceNow: -Double(age) * 86400)
        try FileManager.default.setAttributes(
          [.modificationDate: date], ofItemAtPath: "\(cache.root.path)/\(shelf)/\(age)")
      }
    }
    cache.prune()
    #expect((0..<10).filter { folder.contains("v1/engines/\($0)") } == [0, 1, 2, 3, 4, 5])
    #expect((0..<10).filter { folder.contains("v1/scratch/\($0)") } == [0])
  }
}

/// Each of these judges once to fill the cache, changes one thing, and needs the verdict to follow.
@Suite(.slow, .serialized) struct CachedVerdictTests {
  private static func caching(adding variables: [String: String] = [:]) -> Options {
    var options = Options.fresh(adding: variables)
    options.reusesVerdicts = true
    return options
  }

  @Test func followsTheSourceTheChecksTheProfileAndTheRules() async throws {
    let judge = try await Judge.real(Self.caching())
    let source = "var total = 42\n" + "func answer() async -> Int { total }"
    func verdict(_ attempt: Attempt) async throws -> Verdict { try await judge.judge(attempt).verdict }
    #expect(try await verdict(Sample.attempt(source, profile: .app)) == .passed)
    #expect(try await verdict(Sample.attempt(source)) == .compileFailed)
    #expect(
      try await verdict(Sample.attempt(source.replacing("{ total }", with: "{ 0 }"), profile: .app)) == .checksFailed)
    let stricter = Sample.checks.replacing("== 42", with: "== 43")
    #expect(try await verdict(Sample.attempt(source, checks: stricter, profile: .app)) == .checksFailed)
    #expect(try await verdict(Sample.attempt(Sample.running("await Task.yield()"), allow: ["yield"])) == .passed)
    #expect(try await verdict(Sample.attempt(Sample.running("await Task.yield()"))) == .ruleBroken)
  }

  @Test func compiledChecksFollowAHiddenLayoutAndSurviveDamage() async throws {
    let judge = try await Judge.real(Self.caching())
    let checks = "import Testing\n@Test func size() { #expect(MemoryLayout<Box>.size == 1) }"
    func attempt(_ type: String) -> Attempt {
      Sample.attempt("struct Box { private var n: \(type) } // \(UUID())", checks: checks)
    }
    #expect(try await judge.judge(attempt("Int8")).verdict == .passed)
    #expect(try await judge.judge(attempt("Int16")).verdict == .checksFailed)
    guard HostSystem.isLinux else { return }
    let key = judge.checksKey(CompilationUnit(attempt("Int8")), library: try await judge.libraries.library())
    try Data("damaged".utf8).write(
      to: #require(judge.cache.sealedFolder(.checks, key)).appendingPathComponent("Checks.swift.o"))
    #expect(try await judge.judge(attempt("Int8")).verdict == .passed)
  }

  @Test(.enabled(if: HostSystem.isLinux)) func checksCompiledAheadServeOnlyTheirOwnDeclarations() async throws {
    let judge = try await Judge.real(Self.caching())
    let checks = "import Testing\n@Test func size() { #expect(MemoryLayout<Box>.size == answer()) } // \(UUID())"
    func attempt(_ type: String, _ body: String) -> Attempt {
      Sample.attempt("struct Box { private var n: \(type) }\r\nfunc answer() -> Int { \(body) }", checks: checks)
    }
    func isKept(_ type: String) async throws -> Bool {
      let key = judge.checksKey(CompilationUnit(attempt(type, "0")), library: try await judge.libraries.library())
      return judge.cache.sealedFolder(.checks, key) != nil
    }
    let broken = attempt("Int8", "let = \"é")
    #expect(try await judge.judge(broken).verdict == .compileFailed)
    #expect(try await judge.judge(attempt("Int8", "let = ,")).verdict == .compileFailed)
    #expect(try await !isKept("Int8"))
    await judge.compileChecks(after: attempt("Int8", "let = ,"), solution: attempt("Int16", "2").source.bytes)
    await judge.compileChecks(after: attempt("Missing", "0"), solution: nil)
    #expect(
      try await [isKept("Int8"), isKept("Int16"), isKept("Int32"), isKept("Missing")] == [true, true, false, false])
    for (type, size) in [("Int8", 1), ("Int16", 2), ("Int32", 4)] {
      #expect(try await judge.judge(attempt(type, "\(size)")).verdict == .passed)
      #expect(try await judge.judge(attempt(type, "3")).verdict == .checksFailed)
    }
  }

  @Test func followsAStandInWithoutRebuildingTheEngine() async throws {
    let engine = try LibrarySources(root: Project.root).files.filter { !$0.key.contains("StandIns") }
    var engines: Set<URL> = []
    for (value, expected) in [(42, Verdict.passed), (41, .checksFailed)] {
      let standIn = ["Sources/StandIns/Oracle.swift": Array("public func oracle() -> Int { \(value) }".utf8)]
      let judge = try await Judge(
        library: LibrarySources(files: engine.merging(standIn) { $1 }), options: Self.caching())
      let attempt = Sample.attempt("import StandIns\nfunc answer() async -> Int { oracle() }")
      #expect(try await judge.judge(attempt).verdict == expected)
      engines.insert(try await judge.libraries.library().engineFolder)
    }
    #expect(engines.count == 1)
  }

  @Test func answersAgainUnlessToldNotTo() async throws {
    let unit = CompilationUnit(Sample.attempt("// \(UUID())"))
    func ask(_ options: Options, answering answer: Int, isRepeatable: Bool = true) async throws -> Int {
      let judge = try await Judge.real(options)
      return try await judge.cached([], unit: unit, library: judge.libraries.library()) { (answer, isRepeatable) }
    }
    #expect(try await ask(Self.caching(), answering: 1, isRepeatable: false) == 1)
    #expect(try await ask(Self.caching(), answering: 2) == 2)
    #expect(try await ask(Self.caching(), answering: 3) == 2)
    #expect(try await ask(Self.caching(adding: ["AWAITLINGS_NO_CACHE": "1"]), answering: 4) == 4)
    #expect(!Explorer.isRepeatable(Judgement(id: "", verdict: .limitExceeded), transcript: Transcript()))
    #expect(!Explorer.isRepeatable(Judgement(id: "", verdict: .passed, engine: .portable), transcript: Transcript()))
  }

  /// The toolchain is a script in front of the real one, which later turns on warnings as errors. Its libraries are
  /// the least that builds, and never as the exploring engine.
  @Test func followsTheToolchainAndRemembersAFallback() async throws {
    let folder = try TemporaryFolder()
    let real = try await Judge.real().libraries.toolchain
    let library = LibrarySources(
      files: [
        "Sources/InterleavingHooks/hooks.c": "#ifdef EXPLORING\n#error no such interface\n#endif\nint unused;",
        "Sources/Interleaving/Empty.swift": "", "Sources/StandIns/Empty.swift": "",
        "Sources/InterleavingWire/Wire.swift": "", "Sources/InterleavingModel/Model.swift": "",
      ].mapValues { Array($0.utf8) })
    var options = Self.caching(adding: ["AWAITLINGS_ENGINE": "", "AWAITLINGS_USE_DRIVER": "1"])
    options.cache = folder.url(of: "cache")
    options.environment["PATH"] = "\(folder.url.path)/bin:\(options.environment["PATH"] ?? "")"
    for (version, flag, severity) in [("6.3", "", Diagnostic.Severity.warning), ("6.4", "-warnings-as-errors", .error)]
    {
      let description =
        #"{"compilerVersion":"Swift version \#(version)","paths":{"runtimeResourcePath":"\#(folder.url.path)/lib/swift"}}"#
      try folder.write(
        """
        #!/bin/sh
        if [ "$1" = -print-target-info ]; then echo '\(description)'; else exec '\(real.compiler)' \(flag) "$@"; fi
        """, to: "bin/swiftc")
      chmod(folder.url(of: "bin/swiftc").path, 0o755)
      let judge = try await Judge(library: library, options: options)
      let found = try await judge.compile(SourceFile("A.swift", "func f() { var unused = 0 }"), profile: .plain)
      #expect(found.map(\.severity) == [severity])
      #expect(try await judge.engine() == .portable)
      #expect(!HostSystem.isLinux || judge.libraries.fallbackReason?.contains("no such interface") == true)
    }
  }
}
