import Foundation
import Reports
import Workspace

extension Command {
  static let update: Command = Command(
    name: "update", summary: "Bring this workspace to the course that this awaitlings holds.",
    details: "Untouched starters are replaced. Your edits and your progress are kept.", group: .maintain
  ) { _ in
    let summary = try Edition.embedded().update(Workspace.root(containing: .workingFolder))
    Console.output.print(UpdateReport.lines(for: summary))
    return .success
  }
}
