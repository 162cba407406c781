import Foundation
import TestSupport
import Testing

/// The real binary, left running on a pseudo-terminal. Tests wait for text, never for a time.
final class LiveRun {
  private let process = Process()
  private let (keyboard, terminal): (FileHandle, FileHandle)
  private var reads: AsyncStream<Data>.Iterator
  private var unread = Data()
  private let status: AsyncStream<Int32>

  /// Everything up to the end of the last text that was waited for.
  private(set) var seen = ""

  init(_ arguments: [String], in folder: URL, environment: [String: String] = [:], hasInput: Bool = true) throws {
    var (near, far): (Int32, Int32) = (0, 0)
    var size = winsize(ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0)
    try #require(openpty(&near, &far, nil, nil, &size) == 0)
    keyboard = FileHandle(fileDescriptor: near, closeOnDealloc: true)
    terminal = FileHandle(fileDescriptor: far, closeOnDealloc: true)
    let (chunks, sink) = AsyncStream.makeStream(of: Data.self)
    reads = chunks.makeAsyncIterator()
    let (statuses, exit) = AsyncStream.makeStream(of: Int32.self)
    status = statuses
    process.executableURL = Project.binary
    process.arguments = arguments
    process.currentDirectoryURL = folder
    process.environment = ProcessInfo.processInfo.environment
      .merging(["TERM": "xterm", "NO_COLOR": "1", "VISUAL": ""]) { $1 }.merging(environment) { $1 }
    process.standardInput = hasInput ? terminal : FileHandle.nullDevice
    (process.standardOutput, process.standardError) = (terminal, terminal)
    process.terminationHandler = { [terminal] in
      exit.yield($0.terminationStatus)
      // A zero byte after all that it wrote tells the reader that no more will come.
      try? terminal.write(contentsOf: Data([0]))
    }
    try process.run()
    Thread.detachNewThread { [keyboard] in
      var buffer = [UInt8](repeating: 0, count: 65_536)
      while case let count = read(keyboard.fileDescriptor, &buffer, buffer.count), count > 0 {
        sink.yield(Data(buffer[..<count]))
        if buffer[count - 1] == 0 { break }
      }
      sink.finish()
    }
  }

  deinit { if process.isRunning { send(SIGTERM) } }

  func type(_ keys: String) throws { try keyboard.write(contentsOf: Data(keys.utf8)) }

  func send(_ signal: Int32) { kill(process.processIdentifier, signal) }

  /// Whether the terminal echoes and edits lines, as a shell leaves it.
  var isCooked: Bool {
    var settings = termios()
    tcgetattr(terminal.fileDescriptor, &settings)
    return settings.c_lflag & tcflag_t(ICANON | ECHO) == tcflag_t(ICANON | ECHO)
  }

  /// Returns what was written from the last wait to the end of this text.
  @discardableResult
  func wait(for text: String, sourceLocation: SourceLocation = #_sourceLocation) async throws -> String {
    while true {
      if let found = unread.range(of: Data(text.utf8)) {
        let passed = String(decoding: unread[..<found.upperBound], as: UTF8.self)
        unread = Data(unread[found.upperBound...])
        seen += passed
        return passed
      }
      let more = await reads.next()
      let tail = String(decoding: unread.suffix(3000), as: UTF8.self)
      unread += try #require(more, "It never wrote '\(text)'. It ended with: \(tail)", sourceLocation: sourceLocation)
    }
  }

  func exitStatus() async -> Int32? { await status.first { _ in true } }
}
