import Foundation
import Synchronization

/// The signals that the runner acts on.
public enum Signal: Sendable, CaseIterable {
  case interrupt, terminate, hangUp, quit, brokenPipe, alarm, user1, user2
  case resize, suspend, resume

  /// Those that would otherwise end the process at once.
  public static let terminating: [Signal] = [
    .interrupt, .terminate, .hangUp, .quit, .brokenPipe, .alarm, .user1, .user2,
  ]

  var number: Int32 {
    switch self {
    case .interrupt: SIGINT
    case .terminate: SIGTERM
    case .hangUp: SIGHUP
    case .quit: SIGQUIT
    case .brokenPipe: SIGPIPE
    case .alarm: SIGALRM
    case .user1: SIGUSR1
    case .user2: SIGUSR2
    case .resize: SIGWINCH
    case .suspend: SIGTSTP
    case .resume: SIGCONT
    }
  }

  /// Delivers these signals as values, in place of their default action.
  public static func stream(of signals: [Signal]) -> AsyncStream<Signal> {
    AsyncStream { continuation in
      let made = signals.map { signal in
        #if os(macOS)
          // On Linux, Dispatch installs a handler of its own, which this would replace.
          Foundation.signal(signal.number, SIG_IGN)
        #endif
        let source = DispatchSource.makeSignalSource(signal: signal.number, queue: queue)
        source.setEventHandler { continuation.yield(signal) }
        source.resume()
        return source
      }
      let sources = Mutex(made)
      continuation.onTermination = { _ in
        sources.withLock { for source in $0 { source.cancel() } }
      }
    }
  }

  /// Ends the process after a delay, even when every cooperative thread is blocked.
  public static func exit(with status: Int32, afterSeconds seconds: Int) {
    queue.asyncAfter(deadline: .now() + .seconds(seconds)) { Foundation.exit(status) }
  }

  /// Stops the process as Ctrl-Z would, and returns when the shell continues it.
  public static func stopUntilResumed() {
    kill(getpid(), SIGSTOP)
  }

  private static let queue: DispatchQueue = DispatchQueue(label: "awaitlings.signals")
}
