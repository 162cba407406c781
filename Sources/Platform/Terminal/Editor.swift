import Foundation

/// The user's editor, which takes over this terminal while it runs.
public struct Editor: Sendable {
  /// Shell words, such as `code --wait`.
  public let command: String

  /// Nil when neither `VISUAL` nor `EDITOR` is set.
  public init?(environment: [String: String] = ProcessInfo.processInfo.environment) {
    let commands = ["VISUAL", "EDITOR"].compactMap { environment[$0]?.trimmingCharacters(in: .whitespaces) }
    guard let command = commands.first(where: { !$0.isEmpty }) else { return nil }
    self.command = command
  }

  /// Editors differ in how they are told a line, and one that is not known is given only the path.
  func arguments(opening path: String, line: Int?) -> [String] {
    guard let line else { return [path] }
    return switch command.split(separator: " ").first?.split(separator: "/").last {
    case "vi", "vim", "nvim", "nano", "emacs", "emacsclient", "micro", "kak": ["+\(line)", path]
    case "code", "codium", "cursor": ["--goto", "\(path):\(line)"]
    case "hx", "subl", "zed": ["\(path):\(line)"]
    case "xed": ["--line", "\(line)", path]
    default: [path]
    }
  }

  /// Returns whether the editor started and ended well.
  public func open(_ file: URL, line: Int?) async -> Bool {
    // The path is an argument of the shell, never a part of its script.
    let words = ["/bin/sh", "-c", "exec \(command) \"$@\"", "editor"] + arguments(opening: file.path, line: line)
    guard let child = Self.spawn(words) else { return false }
    return await withTaskCancellationHandler {
      await withCheckedContinuation { continuation in
        Thread.detachNewThread {
          var status: Int32 = 0
          while waitpid(child, &status, 0) < 0, errno == EINTR {}
          continuation.resume(returning: status == 0)
        }
      }
    } onCancel: {
      // Editors take this as the terminal closing, and keep unsaved work for recovery.
      kill(child, SIGHUP)
    }
  }

  private static func spawn(_ words: [String]) -> pid_t? {
    #if os(macOS)
      var attributes: posix_spawnattr_t?
    #else
      var attributes = posix_spawnattr_t()
    #endif
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    for signal in Signal.allCases { sigaddset(&signals, signal.number) }
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF))

    let arguments = words.map { strdup($0) }
    let environment = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
    defer { for string in arguments + environment { free(string) } }
    var child: pid_t = 0
    return posix_spawn(&child, words[0], nil, &attributes, arguments + [nil], environment + [nil]) == 0 ? child : nil
  }
}
