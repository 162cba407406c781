import Foundation
import Reports
import Workspace

extension Command {
  static let update: Command = Command(
    name: "update", summary: "Bring this workspace to the course that this awaitlings holds.",
    details: "Untouched starters are replaced. Your edits and your progress are kept.", group: .maintain
  ) { _ in
    let edition = try Edition.embedded()
    let summary = try edition.update(edition.root(containing: .workingFolder))
    Console.output.print(UpdateReport.lines(for: summary))
    return .success
  }
}
