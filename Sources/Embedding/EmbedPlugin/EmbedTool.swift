import Foundation

/// The plugin's executable is also the tool that its build command runs.
///
/// A tool with a target of its own would be a second executable product, and `swift package experimental-install`
/// would then refuse to choose.
@main
enum EmbedTool {
  static let flag: String = "--embed"

  static func main() async throws {
    guard CommandLine.arguments.dropFirst().first == flag else { return try await EmbedPlugin.main() }
    let paths = CommandLine.arguments.dropFirst(2).map { URL(fileURLWithPath: $0) }
    let (root, output, trigger) = (paths[0], paths[1], paths[2])
    let package = try PackageFiles(root: root)
    // A plugin cannot import a library, so the runner gets `PackageFiles` by having its source copied in.
    let reader = try Data(contentsOf: root.appending(path: "Sources/Embedding/EmbedPlugin/PackageFiles.swift"))
    // One string literal compiles in a moment, where an array of bytes takes minutes.
    let source = reader + Data("\nlet embeddedArchive: String = \"\(package.archive.base64EncodedString())\"\n".utf8)
    // Left alone, the file causes no compiling or linking.
    if (try? Data(contentsOf: output)) != source { try source.write(to: output, options: .atomic) }
    try Data(UUID().uuidString.utf8).write(to: trigger)
  }
}
