import Curriculum
import Foundation
import Platform

/// A folder with a course and a learner's work on it. Progress lives on disk, so every copy of this value agrees.
public struct Workspace: Sendable {
  /// The file that marks a handout.
  public static let assignmentPath: String = "Lessons/assignment.json"

  public let course: Course
  public let starters: Starters
  let store: ProgressStore

  /// `notify` receives what the learner should know though nothing failed, such as a corrupt file being set aside.
  public init(course: Course, notify: @escaping @Sendable (String) -> Void = { _ in }) throws {
    self.course = course
    starters = try Starters.load(root: course.root)
    store = ProgressStore(root: course.root, notify: notify)
  }

  /// Opens the workspace that contains `folder`.
  public static func find(from folder: URL, notify: @escaping @Sendable (String) -> Void = { _ in }) throws -> Workspace
  {
    let root = try root(containing: folder)
    guard !UnfinishedInstall.isMarked(root) else { throw WorkspaceError.unfinished(path: root.path) }
    return try Workspace(course: Course.load(root: root), notify: notify)
  }

  /// Walks up to the first folder with a course in it.
  public static func root(containing folder: URL) throws(WorkspaceError) -> URL {
    try root(containing: folder, orElse: UnfinishedInstall.isMarked)
  }

  static func root(containing folder: URL, orElse isRoot: (URL) -> Bool) throws(WorkspaceError) -> URL {
    var candidate = folder.absoluteURL.standardizedFileURL
    while true {
      let lessons = candidate.appendingPathComponent("Lessons").path
      let modules = (try? FileManager.default.contentsOfDirectory(atPath: lessons)) ?? []
      if modules.contains(where: { FileManager.default.fileExists(atPath: "\(lessons)/\($0)/module.json") }) {
        return candidate
      }
      if isRoot(candidate) { return candidate }
      guard candidate.pathComponents.count > 1 else { throw .notFound(from: folder.path) }
      candidate.deleteLastPathComponent()
    }
  }

  /// Keeps other runners from changing the workspace meanwhile.
  public static func withLock<Result>(in root: URL, _ body: () throws -> Result) throws -> Result {
    try FileLock.withLock(at: root.appendingPathComponent(".awaitlings/lock"), body)
  }

  public var root: URL { course.root }

  public var isHandout: Bool { course.hasFile(at: Self.assignmentPath) }

  /// The learner's file as it is now.
  public func source(of exercise: Exercise) throws(WorkspaceError) -> [UInt8] {
    guard let bytes = try? course.bytes(at: exercise.path) else {
      throw .missingExercise(id: exercise.id, path: exercise.path)
    }
    return bytes
  }

  /// The pristine starter. Until `author sync` has stored one, the working file stands in for it.
  public func starter(of exercise: Exercise) throws(WorkspaceError) -> [UInt8] {
    if let stored = starters[exercise.id] { return stored }
    return try source(of: exercise)
  }

  /// Whether the source shows no work. With no stored starter to compare, it cannot show any.
  public func isUntouched(_ source: [UInt8], of exercise: Exercise) -> Bool {
    starters[exercise.id] == nil || starters.isPristine(source, id: exercise.id)
  }

  /// Reads the progress file and every exercise.
  public func standing() throws -> Standing {
    let progress = try store.read()
    let entries = course.exercises.map { exercise in
      let saved = progress[exercise.id]
      guard let source = try? source(of: exercise) else {
        return Standing.Entry(exercise: exercise, state: .notStarted, hintsShown: saved.hintsShown)
      }
      let hash = saved.passed.isEmpty && saved.needsExplorer == nil ? "" : Progress.hash(of: source)
      let state: ExerciseState =
        saved.passed.contains(hash) ? .passed : isUntouched(source, of: exercise) ? .notStarted : .attempted
      return Standing.Entry(
        exercise: exercise, state: state, needsExplorer: state != .passed && saved.needsExplorer == hash,
        hintsShown: saved.hintsShown)
    }
    return Standing(entries: entries, lastOpened: progress.current)
  }

  /// Records the outcome for the bytes that were judged, whatever the file holds by now. Given the `checks`, a failure
  /// leaves a pass that was earned under different ones.
  public func record(_ outcome: Outcome, for exercise: Exercise, source: [UInt8], checks: [UInt8]? = nil) throws {
    try store.update { $0.record(outcome, id: exercise.id, source: source, checks: checks) }
  }

  /// Remembers where the learner is, for the next start.
  public func open(_ exercise: Exercise) throws {
    try store.update { $0.current = exercise.id }
  }

  /// Reveals one more hint if there is one, and returns all that have been revealed.
  public func revealHint(for exercise: Exercise) throws -> [Hint] {
    let hints = try course.hints(for: exercise)
    return try store.update { progress in
      let shown = min(max(progress[exercise.id].hintsShown, 0), hints.count)
      progress[exercise.id].hintsShown = min(shown + 1, hints.count)
      return Array(hints.prefix(shown + 1))
    }
  }

  /// Puts the starter back. Returns the path of the backup, or nil when the file held no work.
  @discardableResult
  public func reset(_ exercise: Exercise) throws -> String? {
    guard let starter = starters[exercise.id] else { throw WorkspaceError.noStarter(id: exercise.id) }
    return try store.update { progress in
      var backup: String?
      if course.hasFile(at: exercise.path) {
        let work = try course.bytes(at: exercise.path)
        if !starters.isPristine(work, id: exercise.id) {
          let path = unusedPath(in: root) { ".awaitlings/backups/\(exercise.id)/\($0)-\(exercise.file)" }
          try AtomicFile.write(work, to: course.url(of: path))
          backup = path
        }
      }
      try AtomicFile.write(starter, to: course.url(of: exercise.path))
      progress[exercise.id].hintsShown = 0
      return backup
    }
  }
}
