/// Why a workspace could not be used or changed. Nothing has been lost when one of these is thrown.
public enum WorkspaceError: Error, Sendable, Equatable, CustomStringConvertible {
  case notFound(from: String)
  case missingExercise(id: String, path: String)
  case noStarter(id: String)
  case newerFormat(path: String, version: Int)
  case occupied(path: String, isWorkspace: Bool)
  case unfinished(path: String)
  case builtWithoutStarter(id: String)
  case notMadeByInit
  case handoutIsFixed
  case olderRunner(String, workspace: String)

  public var description: String {
    switch self {
    case .notFound(let folder):
      "\(folder) is not inside a workspace. Change to one, or make one with `awaitlings init DIR`."
    case .missingExercise(let id, let path):
      "\(path) is missing or cannot be read. `awaitlings reset \(id)` brings back the starter."
    case .noStarter(let id):
      "No starter is stored for '\(id)'. Its author can store one with `awaitlings author sync`."
    case .newerFormat(let path, let version):
      "\(path) has format version \(version), so a newer awaitlings wrote it. Use that one here."
    case .occupied(let path, isWorkspace: true):
      "\(path) is already a workspace. Run `awaitlings update` in it to bring in this course."
    case .occupied(let path, isWorkspace: false):
      "\(path) exists and is not an empty folder, so nothing was written. Name a new folder."
    case .unfinished(let path):
      "`awaitlings init` did not finish making \(path). Run `awaitlings update` in it to finish."
    case .builtWithoutStarter(let id):
      "This awaitlings was built with no starter for '\(id)'. Run `awaitlings author sync` in its source, and rebuild."
    case .notMadeByInit:
      "`update` is for a workspace that `awaitlings init` made, and this one has no \(Receipt.path). "
        + "In a clone, use `git pull`."
    case .handoutIsFixed:
      "A handout stays as the instructor made it, so `update` neither changes one nor runs from one. "
        + "For the whole course, use `awaitlings init DIR`."
    case .olderRunner(let version, let workspace):
      "This awaitlings is \(version), and the workspace already has \(workspace). Install a newer one first."
    }
  }
}
