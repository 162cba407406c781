// swift-tools-version: 6.2
import PackageDescription

let package: Package = Package(
  name: "Awaitlings",
  platforms: [.macOS("26.0")],
  products: [
    .executable(name: "awaitlings", targets: ["awaitlings"])
  ],
  targets: [
    // The runner.
    .target(name: "Platform"),
    .target(name: "Curriculum"),
    .target(name: "Workspace", dependencies: ["Curriculum", "Platform"]),
    .target(name: "Judge", dependencies: ["Curriculum", "Platform"]),
    .target(name: "Authoring", dependencies: ["Curriculum", "Judge", "Platform"]),
    .target(name: "Classroom", dependencies: ["Curriculum", "Judge", "Platform"]),
    .target(name: "Reports", dependencies: ["Authoring", "Classroom", "Curriculum", "Judge", "Workspace"]),
    .executableTarget(
      name: "awaitlings",
      dependencies: [
        "Authoring", "Classroom", "Curriculum", "Embedded", "Judge", "PackageFiles", "Platform", "Reports", "Workspace",
      ]),

    // Linked only into an exercise's own executable.
    .target(name: "InterleavingHooks"),
    .target(name: "Interleaving", dependencies: ["InterleavingHooks"]),
    .target(name: "StandIns", dependencies: ["Interleaving"]),

    // The copy of this package that the binary carries.
    .target(name: "PackageFiles", path: "Sources/Embedding/PackageFiles"),
    .executableTarget(name: "EmbedTool", dependencies: ["PackageFiles"], path: "Sources/Embedding/EmbedTool"),
    .plugin(
      name: "EmbedPlugin", capability: .buildTool(), dependencies: ["EmbedTool"], path: "Sources/Embedding/EmbedPlugin"),
    .target(
      name: "Embedded", dependencies: ["PackageFiles"], path: "Sources/Embedding/Embedded", plugins: ["EmbedPlugin"]),

    // Grades the exercises.
    .testTarget(name: "Grading", dependencies: ["Curriculum", "Judge", "Reports", "Workspace"]),
  ]
)

// MARK: The project's own tests, which `init` and `handout` leave out with all that follows

package.targets += [
  .target(name: "TestSupport", path: "Tests/TestSupport"),
  .testTarget(name: "CurriculumTests", dependencies: ["Curriculum"]),
]
