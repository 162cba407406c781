import Curriculum

/// Finds the exercises that a student's file could be an answer to.
struct ExerciseNames: Sendable {
  private var byName: [String: [Exercise]] = [:]
  private let modules: Set<String>

  init(_ course: Course) {
    modules = Set(course.modules.map { $0.folder.lowercased() })
    for exercise in course.exercises {
      for name in Set([exercise.file.dropLast(".swift".count).squashed, exercise.id.squashed]) {
        byName[name, default: []].append(exercise)
      }
    }
  }

  func isCourseFolder(_ name: String) -> Bool {
    name.lowercased() == "exercises" || modules.contains(name.lowercased())
  }

  /// `folder` is the name of the folder that the file is in, which settles a name that two modules use.
  func exercises(forFile name: String, in folder: String?) -> [Exercise] {
    var stem = Substring(name.lowercased())
    guard let ending = [".swift.txt", ".swift.swift", ".swift"].first(where: stem.hasSuffix) else { return [] }
    stem.removeLast(ending.count)
    while byName[stem.squashed] == nil {
      guard let shorter = Self.withoutCopyMark(stem) else { return [] }
      stem = shorter
    }
    let named = byName[stem.squashed] ?? []
    let placed = named.filter { $0.module.lowercased() == folder?.lowercased() }
    return placed.isEmpty ? named : placed
  }

  /// Canvas, browsers and file managers mark a second file of one name with `-1`, ` (1)`, ` 2` or ` copy`.
  private static func withoutCopyMark(_ stem: Substring) -> Substring? {
    stem.firstRange(of: /(?:[ _-]+(?:\d+|copy)| ?\((?:\d+|copy)\))$/).map { stem[..<$0.lowerBound] }
  }
}
