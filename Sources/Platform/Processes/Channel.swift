import Foundation

/// A pipe whose ends are clear of the descriptors that a child is given, and are closed when it starts.
struct Channel: Sendable {
  let reader: Int32
  let writer: Int32

  init() throws(SpawnError) {
    var ends: [Int32] = [0, 0]
    guard pipe(&ends) == 0 else { throw SpawnError(code: errno) }
    defer { for end in ends { close(end) } }
    reader = fcntl(ends[0], F_DUPFD_CLOEXEC, 10)
    writer = fcntl(ends[1], F_DUPFD_CLOEXEC, 10)
    guard reader >= 0, writer >= 0 else {
      closeBothEnds()
      throw SpawnError(code: EMFILE)
    }
  }

  /// Writes a few bytes, which a pipe takes whole.
  func send(_ text: String) {
    while write(writer, text, text.utf8.count) < 0 && errno == EINTR {}
  }

  func closeBothEnds() {
    close(reader)
    close(writer)
  }
}
