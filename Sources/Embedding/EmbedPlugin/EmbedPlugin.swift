import Foundation
import PackagePlugin

/// Embeds the package in the binary, because an installed binary has no resources beside it.
struct EmbedPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedArchive.swift")
    // SwiftPM caches a list of inputs, so it would miss an added lesson and fail on a deleted one. The only input is
    // therefore a file that the command itself changes, which makes it look at the package in every build.
    let trigger = context.pluginWorkDirectoryURL.appending(path: "trigger")
    try Data().write(to: trigger)
    return [
      .buildCommand(
        displayName: "Embedding the course", executable: URL(fileURLWithPath: CommandLine.arguments[0]),
        arguments: [EmbedTool.flag, context.package.directoryURL.path, output.path, trigger.path],
        inputFiles: [trigger], outputFiles: [output])
    ]
  }
}
