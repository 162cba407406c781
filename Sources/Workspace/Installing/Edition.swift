import Curriculum
import Foundation
import Platform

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

  /// Makes a workspace in a folder that is missing, or holds nothing that matters to one.
  public func install(at root: URL) throws {
    let manager = FileManager.default
    let existed = manager.fileExists(atPath: root.path)
    let before = Set((try? manager.contentsOfDirectory(atPath: root.path)) ?? [])
    if existed {
      guard (try? manager.contentsOfDirectory(atPath: root.path)) != nil, before.isSubset(of: [".git", ".DS_Store"])
      else { throw WorkspaceError.occupied(path: root.path, isWorkspace: before.contains(Receipt.path)) }
    }
    var all = files
    for exercise in course.exercises { all[exercise.path] = starters[exercise.id] }
    do {
      for (path, bytes) in all { try AtomicFile.write(bytes, to: root.appendingPathComponent(path), durable: false) }
      try Receipt(runner: version, files: files.mapValues(Receipt.hash)).write(in: root)
    } catch {
      // Half a workspace would make the next try fail as well.
      for name in (try? manager.contentsOfDirectory(atPath: root.path)) ?? [] where !before.contains(name) {
        try? manager.removeItem(at: root.appendingPathComponent(name))
      }
      throw error
    }
  }
}
