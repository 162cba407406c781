import Curriculum

/// The exercise files of one submission. Nothing else in it is ever read.
struct Answers {
  struct File {
    var path: String
    /// As UTF-8 with line feeds, so that the same answer from another editor is judged once.
    var source: [UInt8]
  }

  enum Answer {
    case file(File)
    case missing
    /// The paths of the files that it could be.
    case ambiguous([String])
  }

  private let names: ExerciseNames
  private let assigned: Set<String>
  private var files: [String: [File]] = [:]
  /// Exercises with a file whose name fits another assigned exercise too.
  private var contested: Set<String> = []
  /// What might have held an answer, but was not opened.
  private var skipped: [Rejection] = []
  /// Swift files that are named like no exercise.
  private var unrecognised: [String] = []
  private var count: Int = 0
  private var size: Int = 0
  private var sourceSize: Int = 0

  init(in submission: Submission, names: ExerciseNames, assigned: Set<String>) throws(Rejection) {
    self.names = names
    self.assigned = assigned
    for item in submission.items {
      // A student's own folder is not part of the paths that they are shown.
      if item.isFolder {
        try search(item.children(), path: [], archives: 0)
      } else if item.size != nil {
        try search([item], path: [], archives: 0)
      } else {
        skipped.append(item.isLink ? .link(item.name) : .unreadable(item.name))
      }
    }
    if files.isEmpty, let reason = skipped.first { throw reason }
  }

  subscript(id: String) -> Answer {
    guard let candidates = files[id], let first = candidates.first else { return .missing }
    let agree = candidates.allSatisfy { $0.source == first.source }
    return agree && !contested.contains(id) ? .file(first) : .ambiguous(candidates.map(\.path))
  }

  /// What might explain a missing answer.
  var notes: [String] {
    skipped.prefix(4).map { "Not opened: \($0)." }
      + (unrecognised.isEmpty ? [] : ["No exercise has a file named like \(unrecognised.listed("or"))."])
  }

  private mutating func search(_ items: [Item], path: [String], archives: Int) throws(Rejection) {
    guard path.count <= SubmissionLimits.folderDepth else { throw .foldersTooDeep }
    count += items.count
    size += items.compactMap(\.size).reduce(0, +)
    guard count <= SubmissionLimits.files else { throw .tooManyFiles }
    guard size <= SubmissionLimits.unpackedBytes else {
      throw .tooLarge("its unpacked size", limit: SubmissionLimits.unpackedBytes)
    }
    // A workspace has solutions, stored fixes and sources of its own, and none of them is the student's answer.
    let isWorkspace = items.contains { ["exercises", "lessons"].contains($0.name.lowercased()) }
    for item in items {
      if isWorkspace
        && ["solutions", "lessons", "sources", "tests", "docs", "package.swift"].contains(item.name.lowercased())
      {
        continue
      }
      if item.isFolder || item.isZip {
        guard item.isFolder || archives < SubmissionLimits.archiveDepth else { throw .archivesTooDeep }
        try search(item.children(), path: path + [item.name], archives: archives + (item.isZip ? 1 : 0))
      } else {
        try consider(item, path: path)
      }
    }
  }

  private mutating func consider(_ item: Item, path: [String]) throws(Rejection) {
    let shown = (path + [item.name]).joined(separator: "/")
    let named = names.exercises(forFile: item.name, in: path.last)
    let ids = named.map(\.id).filter(assigned.contains)
    if item.isLink {
      if !ids.isEmpty || names.isCourseFolder(item.name) || item.archiveSuffix != nil { skipped.append(.link(shown)) }
    } else if item.archiveSuffix != nil {
      skipped.append(.unsupportedArchive(shown))
    } else if named.isEmpty {
      if item.isSwift { unrecognised.append(shown) }
    } else if !ids.isEmpty {
      sourceSize += item.size ?? 0
      let bytes = try item.bytes(limit: SubmissionLimits.sourceBytes)
      guard sourceSize <= SubmissionLimits.allSourceBytes else {
        throw .tooLarge("the size of its exercise files", limit: SubmissionLimits.allSourceBytes)
      }
      let file = File(path: shown, source: Array(PlainText.decodeImported(bytes).utf8))
      for id in ids { files[id, default: []].append(file) }
      if ids.count > 1 { contested.formUnion(ids) }
    }
  }
}
