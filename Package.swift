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
      dependencies: ["Authoring", "Classroom", "Curriculum", "Judge", "Platform", "Reports", "Workspace"]),

    // Linked only into an exercise's own executable.
    .target(name: "InterleavingHooks"),
    .target(name: "Interleaving", dependencies: ["InterleavingHooks"]),
    .target(name: "StandIns", dependencies: ["Interleaving"]),

    // Tests.
    .target(name: "TestSupport", path: "Tests/TestSupport"),
    .testTarget(name: "CurriculumTests", dependencies: ["Curriculum"]),
  ]
)
