import Foundation
import PackageFiles

/// Writes the package as one string literal, which compiles in a moment where an array of bytes takes minutes.
@main
enum EmbedTool {
  static func main() throws {
    let paths = CommandLine.arguments.dropFirst().map { URL(fileURLWithPath: $0) }
    let (root, output, trigger) = (paths[0], paths[1], paths[2])
    let archive = try PackageFiles(root: root).archive.base64EncodedString()
    let source = Data("let embeddedArchive: String = \"\(archive)\"\n".utf8)
    // Left alone, the file causes no compiling or linking.
    if (try? Data(contentsOf: output)) != source { try source.write(to: output, options: .atomic) }
    try Data(UUID().uuidString.utf8).write(to: trigger)
  }
}
