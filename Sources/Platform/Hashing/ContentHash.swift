/// The SHA-256 digest of some content, for keys that must never collide.
public struct ContentHash: Sendable, Hashable, CustomStringConvertible {
  /// Sixty-four lowercase hexadecimal digits, as `sha256sum` prints them.
  public let hex: String

  public init(_ bytes: [UInt8]) {
    hex = SHA256.digest(bytes).map { word in
      let digits = String(word, radix: 16)
      return String(repeating: "0", count: 8 - digits.utf8.count) + digits
    }.joined()
  }

  public init(_ text: String) {
    self.init(Array(text.utf8))
  }

  /// Hashes each part with its length, so that moving a boundary changes the digest.
  public init(parts: [[UInt8]]) {
    var bytes: [UInt8] = []
    for part in parts {
      bytes += "\(part.count):".utf8
      bytes += part
    }
    self.init(bytes)
  }

  public init(parts: [String]) {
    self.init(parts: parts.map { Array($0.utf8) })
  }

  /// The first 96 bits, which is plenty for a file's name.
  public var short: String { String(hex.prefix(24)) }

  public var description: String { hex }
}
