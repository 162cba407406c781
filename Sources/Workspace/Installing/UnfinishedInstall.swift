import Foundation
import Platform

/// What an `init` that was killed has left in a folder. An empty folder is the case where it wrote nothing.
struct UnfinishedInstall {
  /// The first file that `init` makes and the last that it deletes. It is also the lock between two of them.
  static let markerPath: String = ".awaitlings-unfinished"

  /// What an empty folder may hold.
  private static let harmless: Set<String> = [".git", ".DS_Store", markerPath]
  /// What SwiftPM and the runner add to a workspace once it is used.
  private static let traces: Set<String> = [".build", ".swiftpm", ".awaitlings"]

  /// Files that a write was cut off in.
  private(set) var drafts: [String] = []
  /// Files that already have this edition's bytes.
  private(set) var intact: [String] = []
  /// Files in the runner's targets that this edition lacks, and that would break its build.
  private(set) var stale: [String] = []

  private let root: URL
  private let files: [String: [UInt8]]
  private let folders: Set<String>
  /// Whether the marker says that the folder is ours, whatever else is in it.
  private let isVouchedFor: Bool
  private var hasChanges: Bool = false

  static func isMarked(_ root: URL) -> Bool {
    FileManager.default.fileExists(atPath: root.appendingPathComponent(markerPath).path)
  }

  /// Nil for a folder that may be something else.
  ///
  /// Version 1.0.0 wrote no marker. Without one, everything must be in a place that `init` writes to. Any package has
  /// a `README.md` and a `Package.swift`, so a file that differs also needs a file of the course itself beside it.
  init?(root: URL, edition: Edition) {
    let isMarked = Self.isMarked(root)
    guard isMarked || !FileManager.default.fileExists(atPath: root.appendingPathComponent(Receipt.path).path) else {
      return nil
    }
    // A handout goes to students, so it never shares a folder with files of the whole course, which has solutions.
    let isHandout = edition.files[Workspace.assignmentPath] != nil
    let holdsHandout = FileManager.default.fileExists(
      atPath: root.appendingPathComponent(Workspace.assignmentPath).path)
    isVouchedFor = isMarked && !isHandout && !holdsHandout
    self.root = root
    files = edition.allFiles
    folders = Set(
      files.keys.flatMap { path in path.utf8.indices.filter { path.utf8[$0] == 0x2F }.map { String(path[..<$0]) } })
    guard survey("") else { return nil }
    let hasCourse = intact.contains { ["Lessons/", "Exercises/", "Solutions/"].contains(where: $0.hasPrefix) }
    guard isVouchedFor || !hasChanges || hasCourse && !isHandout else { return nil }
  }

  /// Returns false at the first thing that no `init` wrote, unless the marker vouches for the folder.
  private mutating func survey(_ folder: String) -> Bool {
    let manager = FileManager.default
    guard let names = try? manager.contentsOfDirectory(atPath: root.appendingPathComponent(folder).path) else {
      return false
    }
    for name in names where !Self.harmless.contains(name) {
      let path = folder + name
      let url = root.appendingPathComponent(path)
      // Unlike `fileExists`, this follows no link.
      let type = (try? manager.attributesOfItem(atPath: url.path))?[.type] as? FileAttributeType
      if Self.traces.contains(path) {
        hasChanges = true
      } else if type == .typeRegular, AtomicFile.isDraft(name) {
        drafts.append(path)
      } else if type == .typeRegular, let bytes = files[path] {
        if manager.contents(atPath: url.path) == Data(bytes) { intact.append(path) } else { hasChanges = true }
      } else if type == .typeRegular, isInsideTarget(path) {
        stale.append(path)
        hasChanges = true
      } else if type == .typeDirectory, folders.contains(path) || isInsideTarget(path) {
        guard survey(path + "/") else { return false }
      } else if !isVouchedFor {
        return false
      }
    }
    return true
  }

  private func isInsideTarget(_ path: String) -> Bool {
    let parts = path.split(separator: "/")
    return parts.count > 2 && parts[0] == "Sources" && folders.contains("Sources/\(parts[1])")
  }
}
