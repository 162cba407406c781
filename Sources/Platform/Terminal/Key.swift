/// One key press.
public enum Key: Sendable, Hashable {
  case character(Character)
  case enter, escape, backspace, tab
  case up, down, left, right, pageUp, pageDown, home, end
  /// Ctrl-L.
  case redraw

  /// The keys in one read from a terminal. A sequence that is not known is dropped whole, so that its tail is never
  /// taken for commands.
  public static func decode(_ bytes: [UInt8]) -> [Key] {
    var rest = String(decoding: bytes, as: UTF8.self).unicodeScalars[...]
    var keys: [Key] = []
    while let scalar = rest.popFirst() {
      if scalar != "\u{1B}" {
        if let key = controls[scalar] {
          keys.append(key)
        } else if scalar.properties.generalCategory != .control {
          keys.append(.character(Character(scalar)))
        }
      } else if rest.first == "[" || rest.first == "O" {
        rest.removeFirst()
        let parameters = rest.prefix { (0x20..<0x40).contains($0.value) }
        let sequence = String(String.UnicodeScalarView(rest.prefix(parameters.count + 1)))
        rest = rest.dropFirst(parameters.count + 1)
        if let key = sequences[sequence] { keys.append(key) }
      } else {
        keys.append(.escape)
      }
    }
    return keys
  }

  private static let controls: [Unicode.Scalar: Key] = [
    "\r": .enter, "\n": .enter, "\t": .tab, "\u{7F}": .backspace, "\u{8}": .backspace, "\u{C}": .redraw,
    "\u{10}": .up, "\u{E}": .down, "\u{2}": .pageUp, "\u{6}": .pageDown,
  ]

  private static let sequences: [String: Key] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end,
    "1~": .home, "7~": .home, "4~": .end, "8~": .end, "5~": .pageUp, "6~": .pageDown,
  ]
}
