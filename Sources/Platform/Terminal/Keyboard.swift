import Foundation
import Synchronization

/// Standard input, read without holding a thread of the cooperative pool.
public enum Keyboard {
  /// The bytes of each read, until input ends. Once the reader stops listening nothing more is read, so an editor
  /// that is started next gets every key.
  public static func bytes() -> AsyncStream<[UInt8]> {
    AsyncStream { continuation in
      guard isOpen else { return continuation.finish() }
      let isWanted = Atomic(true)
      continuation.onTermination = { _ in isWanted.store(false, ordering: .relaxed) }
      Thread.detachNewThread {
        defer { continuation.finish() }
        var buffer = [UInt8](repeating: 0, count: 4096)
        while isWanted.load(ordering: .relaxed) {
          var request = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
          guard poll(&request, 1, 500) > 0, isWanted.load(ordering: .relaxed) else { continue }
          let count = read(STDIN_FILENO, &buffer, buffer.count)
          if count > 0 {
            continuation.yield(Array(buffer[..<count]))
          } else if count == 0 || (errno != EINTR && errno != EAGAIN) {
            return
          }
        }
      }
    }
  }

  /// When a process starts with standard input closed, the runtime's own event queue can take its number.
  private static var isOpen: Bool {
    var status = stat()
    return fstat(STDIN_FILENO, &status) == 0 && [S_IFCHR, S_IFIFO, S_IFREG, S_IFSOCK].contains(status.st_mode & S_IFMT)
  }

  /// Each line, without the spaces around it.
  public static func lines() -> Lines { Lines(reads: bytes()) }

  public struct Lines: AsyncSequence, Sendable {
    let reads: AsyncStream<[UInt8]>

    public func makeAsyncIterator() -> Iterator { Iterator(reads: reads.makeAsyncIterator()) }

    public struct Iterator: AsyncIteratorProtocol {
      var reads: AsyncStream<[UInt8]>.Iterator
      var pending: ArraySlice<UInt8> = []

      public mutating func next() async -> String? {
        while !pending.contains(0x0A), let more = await reads.next() { pending += more }
        guard !pending.isEmpty else { return nil }
        let line = pending.prefix { $0 != 0x0A }
        pending = pending.dropFirst(line.count + 1)
        return String(decoding: line, as: UTF8.self).trimmingCharacters(in: .whitespacesAndNewlines)
      }
    }
  }
}
