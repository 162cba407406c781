import Foundation

/// The standard streams, and the terminal that they may be connected to.
public enum Terminal {
  public enum Stream: Int32, Sendable {
    case input = 0
    case output = 1
    case error = 2
  }

  public struct Size: Sendable, Equatable {
    public var columns: Int
    public var rows: Int

    public init(columns: Int, rows: Int) {
      self.columns = columns
      self.rows = rows
    }
  }

  /// Points any standard stream that is closed at `/dev/null`, so that no file opened later is mistaken for it.
  public static func reserveStreams() {
    for number: Int32 in 0...2 where fcntl(number, F_GETFD) < 0 { _ = open("/dev/null", O_RDWR) }
  }

  public static func isAttached(to stream: Stream) -> Bool { isatty(stream.rawValue) == 1 }

  /// Nil when the stream is not a terminal, or the terminal does not know.
  public static func size(of stream: Stream) -> Size? {
    var size = winsize()
    guard ioctl(stream.rawValue, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0, size.ws_row > 0 else { return nil }
    return Size(columns: Int(size.ws_col), rows: Int(size.ws_row))
  }

  /// Writes without buffering. When the reader has gone, the process gets `SIGPIPE`.
  public static func write(_ text: String, to stream: Stream) {
    var rest = Array(text.utf8)[...]
    while !rest.isEmpty {
      let count = rest.withUnsafeBytes { Foundation.write(stream.rawValue, $0.baseAddress, $0.count) }
      if count >= 0 {
        rest = rest.dropFirst(count)
      } else if errno == EAGAIN {
        var request = pollfd(fd: stream.rawValue, events: Int16(POLLOUT), revents: 0)
        poll(&request, 1, -1)
      } else if errno != EINTR {
        // Dispatch's threads block signals, so the one that the write raised would never be delivered.
        if errno == EPIPE { kill(getpid(), SIGPIPE) }
        return
      }
    }
  }
}
