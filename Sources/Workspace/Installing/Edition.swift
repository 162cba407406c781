import Curriculum
import Foundation

/// One version of the course and its runner, ready to be written out as a workspace.
public struct Edition: Sendable {
  /// The runner's version, such as `1.0.0`.
  public let version: String
  public let course: Course
  let starters: Starters
  /// Everything but `Exercises`, by relative path.
  let files: [String: [UInt8]]

  public init(files: [String: [UInt8]], version: String) throws {
    self.files = files
    self.version = version
    course = try Course.load(files: files, root: URL(fileURLWithPath: "/"))
    let starters = try files[Starters.path].map(Starters.init) ?? Starters()
    if let exercise = course.exercises.first(where: { starters[$0.id] == nil }) {
      throw WorkspaceError.builtWithoutStarter(id: exercise.id)
    }
    self.starters = starters
  }

  /// Every file of a new workspace but its receipt.
  var allFiles: [String: [UInt8]] {
    course.exercises.reduce(into: files) { $0[$1.path] = starters[$1.id] }
  }
}
