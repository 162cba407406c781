/// A zip file's directory. Nothing is ever extracted to disk, and only the entries asked for are unpacked.
struct ZipArchive: Sendable {
  struct Entry: Sendable {
    var path: [String]
    var isFolder: Bool
    var isLink: Bool
    var isEncrypted: Bool
    var method: Int
    var checksum: Int
    var packedSize: Int
    var size: Int
    var offset: Int
  }

  let source: ByteSource
  let entries: [Entry]

  init(_ source: ByteSource) throws(Rejection) {
    let (count, size, offset) = try Self.locateDirectory(in: source)
    guard count <= SubmissionLimits.archiveEntries else { throw .tooManyEntries }
    guard size <= SubmissionLimits.directoryBytes else {
      throw .tooLarge("the zip file's list of entries", limit: SubmissionLimits.directoryBytes)
    }
    let directory = try source.read(at: offset, count: size)
    var entries: [Entry] = []
    var position = 0
    for _ in 0..<count {
      let entry = try Self.readEntry(in: directory, at: &position)
      if !entry.path.isEmpty { entries.append(entry) }
    }
    self.source = source
    self.entries = entries
  }

  /// The caller bounds `entry.size`. An entry that lies about it is refused as soon as it exceeds it.
  static func contents(of entry: Entry, in source: ByteSource, verify: Bool = true) throws(Rejection) -> [UInt8] {
    guard !entry.isEncrypted else { throw .encrypted }
    guard entry.method == 0 || entry.method == 8 else { throw .unsupportedMethod(entry.method) }
    let header = try source.read(at: entry.offset, count: 30)
    guard header.starts(with: [0x50, 0x4B, 3, 4]), entry.packedSize <= entry.size + entry.size / 4 + 1024 else {
      throw .damaged
    }
    let start = try entry.offset + 30 + header.field(at: 26, width: 2) + header.field(at: 28, width: 2)
    let packed = try source.read(at: start, count: entry.packedSize)
    let bytes = entry.method == 0 ? packed : try Inflate.decode(packed, size: entry.size)
    guard bytes.count == entry.size, !verify || CRC32.checksum(bytes) == entry.checksum else { throw .damaged }
    return bytes
  }

  private static func locateDirectory(in source: ByteSource) throws(Rejection) -> (count: Int, size: Int, offset: Int) {
    // The end record is followed by a comment of up to 65,535 bytes, and in Zip64 preceded by a 20-byte locator.
    let tailSize = min(source.size, 20 + 22 + 0xFFFF)
    let tail = try source.read(at: source.size - tailSize, count: tailSize)
    let end = stride(from: tail.count - 22, through: 0, by: -1).first {
      tail[$0] == 0x50 && tail[$0...].starts(with: [0x50, 0x4B, 5, 6])
    }
    guard let end else { throw .damaged }
    guard end >= 20, tail[(end - 20)...].starts(with: [0x50, 0x4B, 6, 7]) else {
      return try (
        tail.field(at: end + 10, width: 2), tail.field(at: end + 12, width: 4), tail.field(at: end + 16, width: 4)
      )
    }
    let record = try source.read(at: tail.field(at: end - 12, width: 8), count: 56)
    guard record.starts(with: [0x50, 0x4B, 6, 6]) else { throw .damaged }
    return try (record.field(at: 32, width: 8), record.field(at: 40, width: 8), record.field(at: 48, width: 8))
  }

  private static func readEntry(in directory: [UInt8], at position: inout Int) throws(Rejection) -> Entry {
    let start = position
    func field(_ offset: Int, _ width: Int) throws(Rejection) -> Int {
      try directory.field(at: start + offset, width: width)
    }
    guard try field(0, 4) == 0x0201_4B50 else { throw .damaged }
    let nameEnd = try 46 + field(28, 2)
    let extraEnd = try nameEnd + field(30, 2)
    position = try start + extraEnd + field(32, 2)
    guard position <= directory.count else { throw .damaged }

    // The size, the packed size and the offset. Those that overflow are in the Zip64 extra field, in this order.
    var extents = try [field(24, 4), field(20, 4), field(42, 4)]
    var extra = nameEnd
    while extra + 4 <= extraEnd {
      if try field(extra, 2) == 1 {
        for (slot, index) in extents.indices.filter({ extents[$0] == 0xFFFF_FFFF }).enumerated() {
          extents[index] = try field(extra + 4 + slot * 8, 8)
        }
      }
      extra += try 4 + field(extra + 2, 2)
    }

    // Windows PowerShell writes backslashes.
    let nameBytes = directory[start + 46..<start + nameEnd].map { $0 == 0x5C ? 0x2F : $0 }
    let name = decodeName(nameBytes)
    let path = nameBytes.split(separator: 0x2F).map { decodeName(Array($0)) }.filter { $0 != "." }
    let hasDrive = path.first.map { $0.utf8.count == 2 && $0.hasSuffix(":") } ?? false
    if path.contains("..") || hasDrive || nameBytes.first == 0x2F && !path.isEmpty { throw .escapes(name) }
    return try Entry(
      path: path, isFolder: nameBytes.last == 0x2F, isLink: field(40, 2) & 0o170000 == 0o120000,
      isEncrypted: field(8, 2) & 1 == 1, method: field(10, 2), checksum: field(16, 4), packedSize: extents[1],
      size: extents[0], offset: extents[2])
  }

  /// Archivers use UTF-8 without always saying so. Anything else is taken as the format's own code page 437.
  private static func decodeName(_ bytes: [UInt8]) -> String {
    if let name = String(validating: bytes, as: UTF8.self) { return name }
    let letters = Array("ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ")
    return String(
      bytes.map { byte in
        byte < 0x80 ? Character(Unicode.Scalar(byte)) : letters.dropFirst(Int(byte) - 0x80).first ?? "\u{FFFD}"
      })
  }
}
