import Curriculum
import Foundation
import TestSupport
import Workspace

/// A course whose files are placeholders, for tests that judge nothing.
struct SampleCourse {
  struct Item {
    var id: String
    var module = "01-one"
    var file: String
    var starter: String

    init(_ id: String, module: String = "01-one", file: String? = nil, starter: String? = nil) {
      self.id = id
      self.module = module
      self.file = file ?? "\(id.uppercased()).swift"
      self.starter = starter ?? "// starter of \(id)\n"
    }
  }

  var items = [Item("a"), Item("b"), Item("c", module: "02-two")]
  /// Added to the generated files, or in place of them.
  var extra: [String: String] = [:]

  func files() throws -> [String: [UInt8]] {
    var texts: [String: String] = [:]
    var starters = Starters()
    for (module, items) in Dictionary(grouping: items, by: \.module) {
      texts["Lessons/\(module)/module.json"] = #"{"version":1,"title":"T","exercises":\#(items.map(\.id))}"#
    }
    for item in items {
      let folder = "Lessons/\(item.module)/\(item.id)"
      texts["\(folder)/exercise.json"] = #"{"version":1,"title":"T","file":"\#(item.file)","profile":"app"}"#
      texts["\(folder)/hints.md"] = "## Notice\none\n## Understand\ntwo\n## Act\nthree\n"
      texts["\(folder)/Checks.swift"] = "// checks"
      texts["Solutions/\(item.module)/\(item.file)"] = "// solution of \(item.id)\n"
      starters[item.id] = Array(item.starter.utf8)
    }
    var files = texts.merging(extra) { $1 }.mapValues { Array($0.utf8) }
    files[Starters.path] = try starters.encoded()
    return files
  }

  func edition(version: String = "1.0.0") throws -> Edition { try Edition(files: files(), version: version) }

  func installed() throws -> TemporaryFolder {
    let folder = try TemporaryFolder()
    try edition().install(at: folder.url)
    return folder
  }
}

extension TemporaryFolder {
  func workspace() throws -> Workspace { try Workspace.find(from: url) }

  func remove(_ path: String) throws { try FileManager.default.removeItem(at: url(of: path)) }

  func replace(_ old: String, with new: String, in path: String) throws {
    let text = try read(path)
    precondition(text.contains(old), "\(path) does not contain \(old)")
    try write(text.replacing(old, with: new), to: path)
  }

  /// Saves an answer and records that it passed.
  func solve(_ id: String, with text: String = "// my answer\n") throws {
    let workspace = try workspace()
    let exercise = try workspace.course.exercise(named: id)
    try write(text, to: exercise.path)
    try workspace.record(.passed, for: exercise, source: Array(text.utf8))
  }
}
