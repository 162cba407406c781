import Foundation
import Judge
import TestSupport
import Testing

#if os(Linux)
  /// `Packages/Shop` has two language modes, a C target, a macro, a resource and a dynamic dependency. Its tests' names
  /// begin with their results.
  @Suite(.slow, .serialized) struct ExplorePackageTests {
    private struct Output: Decodable {
      struct Finding: Decodable {
        let kind: String
        let tests: [String]
        let file: String?
        let command: String?
      }

      let verdict: Verdict
      let checks: [CheckResult]
      let findings: [Finding]
      let skipped: [String]
    }

    private static let packages = Project.root.appending(path: "Tests/CommandTests/Packages")

    private func shop(_ command: String, _ arguments: String..., input: String = "") async throws -> Run {
      try await Run.awaitlings([command, "--package", "Shop"] + arguments, in: Self.packages, input: input)
    }

    private func files() throws -> [String] { try FileManager.default.subpathsOfDirectory(atPath: Self.packages.path) }

    @Test func everyTestGetsTheResultInItsName() async throws {
      let (before, folder) = (try files(), try TemporaryFolder())
      let run = try await shop("explore", "--all-tests", "--json", "--junit", folder.url(of: "results.xml").path)
      let output = try run.decode(Output.self)
      var results = Dictionary(uniqueKeysWithValues: output.skipped.map { ($0, "skipped") })
      for check in output.checks where check.passed {
        results[check.name] =
          check.isProved ? "proved" : check.note?.contains("real runtime") == true ? "real" : "sampled"
      }
      for finding in output.findings { for name in finding.tests { results[name] = finding.kind } }
      #expect(run.status == 1 && results.count == 49)
      for (name, result) in results {
        #expect(
          name.split(separator: ".").last?.replacing("test_", with: "").hasPrefix(result + "_") == true,
          "\(name): \(result)")
      }

      let shared = output.findings.filter { $0.tests.count > 1 }
      #expect(shared.map(\.file) == ["Shop/Sources/Shop/Shop.swift", "Shop/Sources/Legacy/Visits.swift"])
      #expect(output.findings.filter { $0.kind == "crash" }.allSatisfy { $0.file != nil })
      let steps = output.checks.flatMap(\.trace)
      #expect(steps.allSatisfy { $0.file.hasPrefix("Shop/") && !$0.code.contains("lock.withLock") })
      #expect(output.checks.contains { $0.note?.contains("`heap_tickets`, which could not be reset") == true })
      #expect(try folder.read("results.xml").contains(#"tests="49" failures="20" errors="1" time="0" skipped="4""#))
      #expect(try files() == before)
    }

    @Test func aFailureReplaysAndCanBeTracedAndPlayed() async throws {
      let found = try await shop("explore", "--all-tests", "--filter", "Fresh.assumesOrder")
      #expect(found.output.contains("TESTS THAT ASSUME AN ORDER") && found.output.contains("1 assumed an order"))
      let command = try #require(found.output.split(separator: "\n").first { $0.hasPrefix("awaitlings explore") })
      let words = command.split(separator: " ").dropFirst().map(String.init)
      let replayed = try await Run.awaitlings(words + ["--json"], in: Self.packages).decode(Output.self).checks
      #expect(replayed.map(\.schedules) == [1] && replayed.first?.messages.first == "stock was -1")
      #expect(replayed.first?.dependsOnOrder == true)

      let (folder, token) = (try TemporaryFolder(), try #require(words.last))
      #expect(try await shop("trace", "--replay", token, "--html", folder.url(of: "trace.html").path).status == 0)
      #expect(try folder.read("trace.html").contains("Shop/Sources/Shop/Shop.swift"))
      let played = try await shop("play", "--replay", token, input: "q")
      #expect(played.status == 0 && played.output.contains("Try to break"), "\(played.output)\(played.errors)")
    }

    @Test func aLongSuiteIsSharedAmongProcessesWithNoTestLost() async throws {
      let folder = try TemporaryFolder()
      try folder.write(
        """
        // swift-tools-version: 6.2
        import PackageDescription
        let package = Package(name: "Long", targets: [.testTarget(name: "LongTests")])
        """, to: "Package.swift")
      let methods = (1...230).map { "func test\($0)() { XCTAssertNotEqual(\($0), 150) }" }.joined(separator: "\n")
      try folder.write("import XCTest\nfinal class Long: XCTestCase {\n\(methods)\n}", to: "Tests/LongTests/Long.swift")
      let arguments = ["explore", "--package", folder.url.path, "--all-tests", "--jobs", "1", "--json"]
      let checks = try await Run.awaitlings(arguments, in: folder.url).decode(Output.self).checks
      withExtendedLifetime(folder) {}
      #expect(checks.count == 230 && Set(checks.map(\.name)).count == 230)
      #expect(checks.filter { !$0.passed }.map { $0.name.contains("test150") } == [true])
    }

    @Test func shardsHoldEachTestOnce() async throws {
      var names: [String] = []
      for shard in ["1/3", "2/3", "3/3"] {
        let output = try await shop(
          "explore", "--all-tests", "--filter", "Scoped|SkippedIn", "--shard", shard, "--json"
        )
        .decode(Output.self)
        #expect(output.verdict == .passed)
        names += output.checks.map(\.name) + output.skipped
      }
      #expect(names == ["Scoped.proved_traitOfTheSuite", "SkippedInSetUp.test_skipped_inSetUp"])
    }

    @Test func withNoMarkedTestItSaysWhatToDo() async throws {
      let run = try await shop("explore")
      #expect(run.status == 1 && run.output.contains("--all-tests"))
    }

    @Test func aPackageThatDoesNotBuildGetsTheCompilersError() async throws {
      let folder = try TemporaryFolder()
      let manifest =
        "// swift-tools-version: 6.0\nimport PackageDescription\nlet package = Package(name: \"P\", targets: "
      try folder.write(manifest + "[.target(name: \"P\")])", to: "my package/Package.swift")
      try folder.write("let x: Int = \"\"\n", to: "my package/Sources/P/P.swift")
      let broken = try await Run.awaitlings(["explore", "--package", "my package", "--json"], in: folder.url)
      let error = try broken.decode(Judgement.self).diagnostics.first
      #expect(broken.status == 1 && error?.file == "my package/Sources/P/P.swift" && error?.line == 1)

      try folder.write("let x = 1\n", to: "my package/Sources/P/P.swift")
      let empty = try await Run.awaitlings(["explore", "--package", "my package"], in: folder.url)
      #expect(empty.status == 65 && empty.errors.contains("no test target"))
    }
  }
#endif
