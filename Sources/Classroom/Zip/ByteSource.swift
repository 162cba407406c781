import Foundation

/// Bytes that are read a piece at a time, so that a large download is never held in memory.
enum ByteSource: Sendable {
  case file(URL, size: Int)
  case memory([UInt8])

  var size: Int {
    switch self {
    case .file(_, let size): size
    case .memory(let bytes): bytes.count
    }
  }

  func read(at offset: Int, count: Int) throws(Rejection) -> [UInt8] {
    guard offset >= 0, count >= 0, offset <= size, count <= size - offset else { throw .damaged }
    switch self {
    case .memory(let bytes):
      return Array(bytes[offset..<offset + count])
    case .file(let url, _):
      let data: Data
      do {
        let handle = try FileHandle(forReadingFrom: url)
        defer { try? handle.close() }
        try handle.seek(toOffset: UInt64(offset))
        data = try handle.read(upToCount: count) ?? Data()
      } catch {
        throw .unreadable(url.lastPathComponent)
      }
      guard data.count == count else { throw .unreadable(url.lastPathComponent) }
      return Array(data)
    }
  }
}

extension [UInt8] {
  /// A little-endian field. No honest archive comes near 2⁴⁸, and below that the sums of fields cannot overflow.
  func field(at offset: Int, width: Int) throws(Rejection) -> Int {
    guard offset >= 0, offset + width <= count else { throw .damaged }
    var value: UInt64 = 0
    var index = offset + width
    while index > offset {
      index -= 1
      value = value << 8 | UInt64(self[index])
    }
    guard value < 1 << 48 else { throw .damaged }
    return Int(value)
  }
}
