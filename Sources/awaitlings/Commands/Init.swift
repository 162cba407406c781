import Embedded
import Foundation
import Reports
import Workspace

extension Command {
  static let initialize: Command = Command(
    name: "init", summary: "Make a new workspace with the whole course in it.",
    details: "The workspace is a Swift package of its own, and needs no network.", group: .maintain,
    operands: [Operand(name: "DIR", help: "A folder that is new or empty.", completion: .folder)]
  ) { invocation in
    let folder = invocation.operands[0]
    guard !folder.isEmpty else { throw Refusal(.usage, "DIR is empty. Name the folder to make.") }
    let edition = try Edition.embedded()
    let summary = try edition.installReporting(at: URL(fileURLWithPath: folder))
    if summary.backup != nil { Console.output.print(UpdateReport.backupLines(for: summary) + [""]) }
    let isPlain = folder.allSatisfy { $0.isLetter || $0.isNumber || "./_-".contains($0) }
    Console.output.print(
      """
      Made a workspace with \(edition.course.exercises.count) exercises. To begin:

        cd \(isPlain ? folder : Shell.quoted(folder))
        awaitlings

      `swift run awaitlings` works there too, and `swift test` grades your work.
      """)
    return .success
  }
}

extension Edition {
  static func embedded() throws -> Edition { try Edition(files: PackageFiles.embedded.files, version: Command.version) }
}
