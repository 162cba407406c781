import Foundation
import Synchronization

/// The terminal's second screen, with keys read one at a time. What was on the first screen comes back afterwards.
public enum FullScreen {
  /// The settings to restore, while the second screen is in use.
  private static let saved: Mutex<termios?> = Mutex(nil)

  /// Covers the ways out that no `defer` sees: `exit`, and the signals that cannot wait for a task to notice.
  private static let restoresAtExit: Void = {
    atexit { FullScreen.leave() }
    for number in [SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF] {
      signal(number) { number in
        FullScreen.saved.withLockIfAvailable { FullScreen.restore(&$0) }
        signal(number, SIG_DFL)
        raise(number)
      }
    }
  }()

  /// Also call it after the process was stopped, since the shell will have put its own settings back.
  public static func enter() {
    restoresAtExit
    saved.withLock { saved in
      var settings = termios()
      guard tcgetattr(STDIN_FILENO, &settings) == 0 else { return }
      saved = saved ?? settings
      // Signals stay on, so Ctrl-C and Ctrl-Z work as they do anywhere.
      settings.c_lflag &= ~tcflag_t(ICANON | ECHO)
      withUnsafeMutableBytes(of: &settings.c_cc) {
        $0[Int(VMIN)] = 1
        $0[Int(VTIME)] = 0
      }
      tcsetattr(STDIN_FILENO, TCSANOW, &settings)
      // Second screen, no cursor, no wrapping at the edge.
      Terminal.write("\u{1B}[?1049h\u{1B}[?25l\u{1B}[?7l", to: .output)
    }
  }

  public static func leave() {
    saved.withLock { restore(&$0) }
  }

  /// It allocates nothing, so a signal handler may call it.
  private static func restore(_ saved: inout termios?) {
    guard var settings = saved else { return }
    let sequence: StaticString = "\u{1B}[?7h\u{1B}[?25h\u{1B}[?1049l"
    _ = write(STDOUT_FILENO, sequence.utf8Start, sequence.utf8CodeUnitCount)
    tcsetattr(STDIN_FILENO, TCSANOW, &settings)
    saved = nil
  }

  /// Draws over the last frame in one write, so that nothing flickers.
  public static func draw(_ rows: [String]) {
    let frame = rows.enumerated().map { "\u{1B}[\($0 + 1);1H\u{1B}[2K\($1)" }.joined()
    Terminal.write("\u{1B}[?2026h\(frame)\u{1B}[?2026l", to: .output)
  }
}
