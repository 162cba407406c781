import Foundation

extension JSONEncoder {
  /// JSON for a file that people read and compare: indented, in a stable order, and ending in a line feed.
  public static func fileBytes(of value: some Encodable) throws -> [UInt8] {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.prettyPrinted, .sortedKeys, .withoutEscapingSlashes]
    return [UInt8](try encoder.encode(value)) + [0x0A]
  }
}
