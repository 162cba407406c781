import Foundation

/// A private folder for one build, deleted with its last reference.
///
/// It is in the cache, where programs may be run, and where pruning removes what a killed run left behind.
package final class Scratch: Sendable {
  package let url: URL

  package init(in cache: Cache) throws {
    url = cache.url(.scratch, UUID().uuidString)
    try cache.makeFolder(url)
  }

  deinit { try? FileManager.default.removeItem(at: url) }

  /// A value for `TMPDIR`. `swiftc` crashes when that has a letter outside ASCII, as a home folder may.
  var temporaryFolder: String { url.path.allSatisfy(\.isASCII) ? url.path : "/tmp" }

  package func path(of name: String) -> String { "\(url.path)/\(name)" }
}
