// swift-tools-version: 6.2
import Foundation
import PackageDescription

/// The runner builds the exploring engine itself, with flags and a runtime that a package cannot ask for. SwiftPM
/// joins it to the library only when CI asks, to check the whole for warnings.
let checksExplorer: Bool = Context.environment["AWAITLINGS_CHECK_EXPLORER"] == "1"

let package: Package = Package(
  name: "Awaitlings",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "awaitlings", targets: ["awaitlings"]),
    .library(name: "Interleaving", targets: ["Interleaving"]),
  ],
  targets: [
    // The runner.
    .target(name: "Platform"),
    .target(name: "Curriculum"),
    .target(name: "Workspace", dependencies: ["Curriculum", "Platform"]),
    .target(name: "Toolchains", dependencies: ["InterleavingWire", "Platform"]),
    .target(name: "Tracing", dependencies: ["InterleavingWire", "Platform", "Toolchains"]),
    .target(name: "Exploration", dependencies: ["InterleavingWire", "Platform", "Toolchains", "Tracing"]),
    .target(name: "Judge", dependencies: ["Curriculum", "Exploration", "Platform", "Toolchains", "Tracing"]),
    .target(name: "Authoring", dependencies: ["Curriculum", "Judge", "Platform"]),
    .target(name: "Classroom", dependencies: ["Curriculum", "Judge", "Platform"]),
    .target(name: "Reports", dependencies: ["Authoring", "Classroom", "Curriculum", "Judge", "Workspace"]),
    .executableTarget(
      name: "awaitlings",
      dependencies: [
        "Authoring", "Classroom", "Curriculum", "Embedded", "Exploration", "Judge", "Platform", "Reports", "Toolchains",
        "Workspace",
      ]),

    // Linked only into an exercise's own executable.
    .target(name: "InterleavingWire"),
    .target(name: "InterleavingHooks"),
    .target(name: "InterleavingModel", dependencies: ["InterleavingWire"]),
    .target(
      name: "Interleaving",
      dependencies: ["InterleavingHooks", "InterleavingModel", "InterleavingWire"]
        + (checksExplorer ? ["InterleavingEngine"] : []), swiftSettings: checksExplorer ? [.define("EXPLORING")] : []),
    .target(name: "StandIns", dependencies: ["Interleaving"]),

    // The copy of this package that the binary carries.
    .plugin(name: "EmbedPlugin", capability: .buildTool(), path: "Sources/Embedding/EmbedPlugin"),
    .target(name: "Embedded", path: "Sources/Embedding/Embedded", plugins: ["EmbedPlugin"]),

    // Grades the exercises.
    .testTarget(name: "Grading", dependencies: ["Curriculum", "Judge", "Reports", "Workspace"]),
  ]
)

// A newcomer waits for the runner's first build. It need not include the compiler's checks of its own work, or an index
// of the system's modules.
let quickFlags: [String] = [
  "-Xfrontend", "-sil-verify-none", "-Xfrontend", "-disable-llvm-verify", "-index-ignore-system-modules",
]
// A package that depends on the library product may not accept such flags.
var quickTargets: [Target] = package.targets.filter { $0.type != .plugin && !$0.name.hasPrefix("Interleaving") }
#if os(Linux) && compiler(>=6.3)
  // Here it does accept them, and the runner needs this one target of the library's.
  quickTargets += package.targets.filter { $0.name == "InterleavingWire" }
#endif
for target in quickTargets { target.swiftSettings = [.unsafeFlags(quickFlags)] }

#if os(Linux)
  package.targets.append(
    .target(name: "InterleavingEngine", dependencies: ["InterleavingHooks", "InterleavingModel", "InterleavingWire"]))
  if checksExplorer { package.targets.append(.target(name: "ExploredXCTest", dependencies: ["Interleaving"])) }
#endif

// Only the language server defines EDITOR, in .sourcekit-lsp/config.json. It sees each exercise as a module with that
// exercise's profile, while `swift build` never sees a broken file.
#if EDITOR
  /// An exercise, or the module that it imports.
  final class Metadata: Decodable {
    let file: String?
    let name: String?
    let profile: String?
    let nonsendingByDefault: Bool?
    let checking: String?
    let module: Metadata?

    var settings: [SwiftSetting] {
      if profile == "swift5" {
        return [.swiftLanguageMode(.v5), .enableExperimentalFeature("StrictConcurrency=\(checking ?? "minimal")")]
      }
      let nonsending: SwiftSetting = .enableUpcomingFeature("NonisolatedNonsendingByDefault")
      guard profile == "app" else { return nonsendingByDefault == true ? [nonsending] : [] }
      return [.defaultIsolation(MainActor.self), .enableUpcomingFeature("InferIsolatedConformances"), nonsending]
    }
  }

  func names(in folder: String) -> [String] {
    ((try? FileManager.default.contentsOfDirectory(atPath: "\(Context.packageDirectory)/\(folder)")) ?? []).sorted()
  }

  for module in names(in: "Exercises") {
    var unclaimed = Set(names(in: "Exercises/\(module)"))
    let files = unclaimed
    for id in names(in: "Lessons/\(module)") {
      let folder = "Lessons/\(module)/\(id)"
      guard let data = FileManager.default.contents(atPath: "\(Context.packageDirectory)/\(folder)/exercise.json"),
        let metadata = try? JSONDecoder().decode(Metadata.self, from: data), let file = metadata.file,
        unclaimed.remove(file) != nil
      else { continue }
      var dependencies: [Target.Dependency] = ["Interleaving", "StandIns"]
      if let imported = metadata.module, let name = imported.name,
        names(in: "\(folder)/module").contains("\(name).swift"),
        !package.targets.contains(where: { $0.name == name })
      {
        package.targets.append(
          .target(name: name, dependencies: dependencies, path: "\(folder)/module", swiftSettings: imported.settings))
        dependencies.append(.target(name: name))
      }
      package.targets.append(
        .target(
          name: "exercise-\(id)", dependencies: dependencies, path: "Exercises/\(module)",
          exclude: files.subtracting([file]).sorted(), sources: [file],
          swiftSettings: metadata.settings))
    }
  }
#endif

// MARK: The project's own tests, which `init` and `handout` leave out with all that follows

/// A learner waits for plain `swift test`, so it does not even compile a file that holds only slow tests.
let slowFiles: [String] = Context.environment["AWAITLINGS_SLOW_TESTS"] == "1" ? [] : ["Slow"]

package.targets += [
  .target(name: "TestSupport", path: "Tests/TestSupport"),
  .testTarget(
    name: "JudgeTests",
    dependencies: [
      "Curriculum", "Exploration", "InterleavingWire", "Judge", "Platform", "TestSupport", "Toolchains", "Tracing",
      "awaitlings",
    ],
    exclude: ["Explorer/Cases"] + slowFiles),
  .testTarget(
    name: "CommandTests",
    dependencies: ["awaitlings", "Curriculum", "Judge", "Platform", "Reports", "TestSupport", "Workspace"],
    exclude: ["Fixture", "Messages", "Packages", "Snapshots"] + slowFiles),
  .testTarget(
    name: "CourseTests",
    dependencies: [
      "Authoring", "Curriculum", "Embedded", "Judge", "Platform", "Reports", "TestSupport", "Workspace",
      "awaitlings",
    ], exclude: slowFiles),
  .testTarget(name: "ModelTests", dependencies: ["InterleavingModel", "InterleavingWire", "TestSupport"]),
  .testTarget(
    name: "ClassroomTests", dependencies: ["awaitlings", "Classroom", "Reports", "TestSupport"],
    exclude: ["Fuzzing/Inputs", "Honest"]),
  .testTarget(
    name: "CompatibilityTests",
    dependencies: [
      "awaitlings", "Authoring", "Classroom", "Curriculum", "Judge", "Reports", "TestSupport", "Workspace",
    ],
    exclude: ["README.md", "Released"]),
]

// On request only, because `swift run` and `swift package experimental-install` need there to be one executable.
if Context.environment["AWAITLINGS_BENCHMARK"] == "1" {
  package.targets.append(
    .executableTarget(
      name: "ClassBenchmark", dependencies: ["Classroom", "Curriculum", "TestSupport"], path: "Tests/ClassBenchmark"))
}

// For `.ci/fuzz`. Its sources belong to a test target at other times.
if Context.environment["AWAITLINGS_FUZZ"] == "1" {
  package.targets.removeAll { $0.name == "ClassroomTests" }
  package.targets.append(
    .executableTarget(
      name: "Fuzzer", dependencies: ["Classroom"], path: "Tests/ClassroomTests/Fuzzing", exclude: ["Inputs"],
      swiftSettings: [.define("FUZZING"), .enableExperimentalFeature("Extern")]))
}
