import Curriculum
import Workspace

extension Command {
  static let lesson: Command = Command(
    name: "lesson", summary: "Read an exercise's lesson, or a module's overview.",
    details: "Give a module's folder, such as 04-actors, for its overview and its questions.",
    operands: [.exercise]
  ) { invocation in
    let workspace = try Workspace.here()
    let module = workspace.course.modules.first { $0.folder == invocation.operands.first }
    let overview = try module.map { try ReaderPage(lessonAt: $0.overviewPath, in: workspace.course) }
    try await (overview ?? ReaderPage(lessonOf: workspace.exercise(for: invocation), in: workspace.course))
      .presentOrPrint()
    return .success
  }
}
