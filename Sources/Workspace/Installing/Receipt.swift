import Curriculum
import Foundation
import Platform

/// What `init` or `update` last wrote, which is how `update` tells its own files from the learner's.
///
/// It is outside `.awaitlings`, so that it travels with a workspace that is kept in git.
struct Receipt: Sendable, Equatable, Encodable {
  static let path: String = ".awaitlings-receipt.json"

  let version: Int = 1
  var runner: String
  /// Each file's hash, by path.
  var files: [String: String]

  static func hash(of bytes: [UInt8]) -> String { ContentHash(PlainText.decode(bytes)).short }

  func write(in root: URL) throws {
    try AtomicFile.write(JSONEncoder.fileBytes(of: self), to: root.appendingPathComponent(Self.path))
  }
}

extension Receipt {
  init(root: URL) throws(FileProblem) {
    let document = try JSONNode.parse(PlainText.bytes(at: Self.path, in: root), file: Self.path, version: 1)
    runner = try document.required("runner").string()
    files = [:]
    for (path, node) in try document.required("files").members() {
      // An update deletes files that are listed here.
      guard !path.hasPrefix("/"), !path.split(separator: "/").contains("..") else {
        throw node.problem("'\(path)' is outside the workspace. Remove this line.")
      }
      files[path] = try node.string()
    }
  }
}
