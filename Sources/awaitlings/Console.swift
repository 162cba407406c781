import Foundation
import Platform
import Reports

/// Standard output or standard error, with the colour and width that suit what it is connected to.
struct Console: Sendable {
  static let output: Console = Console(stream: .output)
  static let error: Console = Console(stream: .error)

  let stream: Terminal.Stream

  /// Whether it understands escape sequences.
  var isCapable: Bool {
    Terminal.isAttached(to: stream) && !["", "dumb"].contains(ProcessInfo.processInfo.environment["TERM"] ?? "")
  }

  var usesColor: Bool { isCapable && ProcessInfo.processInfo.environment["NO_COLOR", default: ""].isEmpty }

  var width: Int { Terminal.size(of: stream)?.columns ?? 80 }

  /// Prints text and a line break. Control characters in it are made harmless.
  func print(_ text: String = "") {
    write(Escape.terminal(text) + "\n")
  }

  func print(_ lines: [Line]) {
    let color = usesColor
    write(lines.map { $0.rendered(color: color) + "\n" }.joined())
  }

  /// Writes exactly these characters, at once.
  func write(_ text: String) {
    Terminal.write(text, to: stream)
  }

  func report(_ error: any Error) {
    write(Line("error: ", .failure).rendered(color: usesColor))
    print(error.message)
  }
}

extension Error {
  /// Our own errors word themselves. Foundation's description of one of its own is for programmers.
  var message: String { (self as? CocoaError)?.localizedDescription ?? String(describing: self) }
}
