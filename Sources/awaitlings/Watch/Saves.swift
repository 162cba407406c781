import Curriculum
import Foundation

/// Notices saves by comparing bytes. File events miss a save by rename and do not cross container mounts, and a
/// modification date can be old.
struct Saves: Sendable {
  var pause: @Sendable (Duration) async throws -> Void = { try await Task.sleep(for: $0) }
  let read: @Sendable () -> Data?

  /// Reports the contents now, and again after each save, until it is cancelled. Nil means that the file is gone.
  func report(to send: ([UInt8]?) -> Void) async throws {
    var known = try await settled(read())
    send(known.map(Array.init))
    while true {
      try await pause(.milliseconds(50))
      let seen = read()
      guard seen != known, case let contents = try await settled(seen), contents != known else { continue }
      known = contents
      send(known.map(Array.init))
    }
  }

  /// Waits until two reads agree. A missing or empty file is usually a save in progress, so it gets longer.
  private func settled(_ first: Data?) async throws -> Data? {
    var (contents, agreeing) = (first, 0)
    while agreeing < (contents == nil ? 100 : contents?.isEmpty == true ? 40 : 1) {
      try await pause(.milliseconds(10))
      let next = read()
      (contents, agreeing) = (next, next == contents ? agreeing + 1 : 0)
    }
    return contents
  }

  /// Waits for a save to one of these exercises. Several at once are a checkout or an update, not a learner.
  static func next(among exercises: [Exercise], in course: Course) async throws -> Exercise {
    let paths = exercises.map { course.url(of: $0.path).path }
    var known = paths.map(FileManager.default.contents(atPath:))
    while true {
      try await Task.sleep(for: .seconds(1))
      let seen = paths.map(FileManager.default.contents(atPath:))
      let changed = paths.indices.filter { seen[$0] != nil && seen[$0] != known[$0] }
      if changed.count == 1 { return exercises[changed[0]] }
      for index in changed { known[index] = seen[index] }
    }
  }
}

extension Saves {
  init(of file: URL) {
    let path = file.path
    self.init { FileManager.default.contents(atPath: path) }
  }
}
