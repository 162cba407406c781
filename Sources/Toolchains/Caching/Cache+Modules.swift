import Foundation
import Platform

// The compiler fills its module cache itself, so that has no seal, and one file that is cut short fails every build.
extension Cache {
  private static let retirementMark: String = "retired"

  /// The first of a toolchain's module caches that has not been retired.
  func moduleCache(for toolchain: Toolchain) throws(JudgeError) -> URL {
    let name = ContentHash(parts: [toolchain.identity, root.path]).short
    var (folder, generation) = (url(.modules, name), 0)
    while FileStamp(path: "\(folder.path)/\(Self.retirementMark)") != nil {
      generation += 1
      folder = url(.modules, "\(name)-\(generation)")
    }
    try makeFolder(folder)
    FileStamp.touch(folder.path)
    return folder
  }

  /// Makes later builds start with an empty module cache.
  ///
  /// Other runs may be reading this one, so it is left for pruning to delete. Runs that retire it at the same time all
  /// move on to the same successor, and so need no lock.
  func retire(moduleCache folder: URL) {
    try? AtomicFile.write([], to: URL(fileURLWithPath: "\(folder.path)/\(Self.retirementMark)"), durable: false)
    pruneIfDue()
  }
}
