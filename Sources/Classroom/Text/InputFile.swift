import Curriculum
import Foundation

extension FileProblem {
  init(file: String, line: Int? = nil, _ cause: String) { self.init(file: file, line: line, cause: cause) }
}

/// Reads a small file that the instructor named, such as a roster.
func readInput(_ url: URL, named name: String) throws(FileProblem) -> [UInt8] {
  let limit = 16 << 20
  var isFolder: ObjCBool = false
  guard FileManager.default.fileExists(atPath: url.path, isDirectory: &isFolder) else {
    throw FileProblem(file: name, "there is no such file. Check the path.")
  }
  if isFolder.boolValue { throw FileProblem(file: name, "this is a folder. Name a file in it.") }
  let data: Data
  do {
    data = try FileHandle(forReadingFrom: url).read(upToCount: limit + 1) ?? Data()
  } catch {
    throw FileProblem(file: name, "it cannot be read. Check its permissions.")
  }
  guard data.count <= limit else { throw FileProblem(file: name, "it is over 16 MB. Check that it is the right file.") }
  return Array(data)
}
