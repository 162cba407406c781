/// Why a workspace could not be used or changed. Nothing has been lost when one of these is thrown.
public enum WorkspaceError: Error, Sendable, Equatable, CustomStringConvertible {
  case notFound(from: String)
  case missingExercise(id: String, path: String)
  case noStarter(id: String)
  case newerFormat(path: String, version: Int)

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
    }
  }
}
