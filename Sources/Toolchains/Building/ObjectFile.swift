import Foundation

/// Reads lists of names from an object file, which saves starting a tool for it.
enum ObjectFile {
  /// The libraries that Swift code asks for, as flags such as `-lFoundation`.
  static let autolinkSection: String = ".swift1_autolink_entries"
  /// The runtime's functions that the hooks wrap. `RUNTIME_HOOK` fills it.
  static let wrappedSection: String = "interleaving_wrapped"
  /// The start of a 64-bit, little-endian ELF file.
  private static let magic: [UInt8] = [0x7F, 0x45, 0x4C, 0x46, 2, 1]

  /// Nil for a file that is missing, is not such an object, or is cut short.
  static func words(inSection section: String, ofFile path: String) -> [String]? {
    FileManager.default.contents(atPath: path).flatMap { words(inSection: section, of: Array($0)) }
  }

  static func words(inSection section: String, of object: [UInt8]) -> [String]? {
    let sectionName = Array(section.utf8) + [0]
    func bytes(at offset: Int, count: Int) -> ArraySlice<UInt8>? {
      offset <= object.count && count <= object.count - offset ? object[offset..<(offset + count)] : nil
    }
    // No offset in a real object needs more than four bytes, and a sum of such numbers cannot overflow.
    func number(at offset: Int, width: Int = 4) -> Int? {
      bytes(at: offset, count: width)?.reversed().reduce(0) { $0 << 8 | Int($1) }
    }
    guard object.starts(with: magic), let table = number(at: 0x28), let count = number(at: 0x3C, width: 2),
      let namesIndex = number(at: 0x3E, width: 2), let names = number(at: table + namesIndex * 64 + 0x18)
    else { return nil }
    for header in stride(from: table, to: table + count * 64, by: 64) {
      guard let name = number(at: header) else { return nil }
      guard bytes(at: names + name, count: sectionName.count)?.elementsEqual(sectionName) == true else { continue }
      guard let offset = number(at: header + 0x18), let size = number(at: header + 0x20) else { return nil }
      return bytes(at: offset, count: size)?.split { $0 == 0 || $0 == 0x20 }.map { String(decoding: $0, as: UTF8.self) }
    }
    return []
  }
}
