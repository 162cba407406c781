/// Decodes a DEFLATE stream (RFC 1951) whose size is known, and never produces more than that.
struct Inflate {
  private let input: [UInt8]
  private let size: Int
  private var output: [UInt8] = []
  private var position: Int = 0
  private var pending: Int = 0
  private var pendingCount: Int = 0

  static func decode(_ input: [UInt8], size: Int) throws(Rejection) -> [UInt8] {
    var stream = Inflate(input: input, size: size)
    var isLast = false
    while !isLast {
      isLast = try stream.bits(1) == 1
      switch try stream.bits(2) {
      case 0: try stream.copyStoredBlock()
      case 1: try stream.decodeBlock(literals: .fixedLiterals, distances: .fixedDistances)
      case 2:
        let (literals, distances) = try stream.readCodes()
        try stream.decodeBlock(literals: literals, distances: distances)
      default: throw .damaged
      }
    }
    guard stream.output.count == size else { throw .damaged }
    return stream.output
  }

  private init(input: [UInt8], size: Int) {
    self.input = input
    self.size = size
  }

  private mutating func bits(_ count: Int) throws(Rejection) -> Int {
    while pendingCount < count {
      guard position < input.count else { throw .damaged }
      pending |= Int(input[position]) << pendingCount
      position += 1
      pendingCount += 8
    }
    let value = pending & (1 << count - 1)
    pending >>= count
    pendingCount -= count
    return value
  }

  private mutating func copyStoredBlock() throws(Rejection) {
    (pending, pendingCount) = (0, 0)
    let length = try bits(16)
    guard try bits(16) == length ^ 0xFFFF, position + length <= input.count, output.count + length <= size else {
      throw .damaged
    }
    output += input[position..<position + length]
    position += length
  }

  private mutating func symbol(in code: HuffmanCode) throws(Rejection) -> Int {
    // `rank` counts from the first code of the current length, and `skipped` counts the symbols with shorter codes.
    var rank = 0
    var skipped = 0
    var length = 1
    while length < 16 {
      rank = try rank << 1 | bits(1)
      let count = code.counts[length]
      if rank < count { return code.symbols[skipped + rank] }
      rank -= count
      skipped += count
      length += 1
    }
    throw .damaged
  }

  private mutating func readCodes() throws(Rejection) -> (HuffmanCode, HuffmanCode) {
    let literalCount = try bits(5) + 257
    let total = try literalCount + bits(5) + 1
    var headerLengths = [Int](repeating: 0, count: 19)
    for symbol in [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15].prefix(try bits(4) + 4) {
      headerLengths[symbol] = try bits(3)
    }
    let header = HuffmanCode(lengths: headerLengths)
    var lengths: [Int] = []
    while lengths.count < total {
      switch try symbol(in: header) {
      case 16:
        guard let last = lengths.last else { throw .damaged }
        lengths += repeatElement(last, count: try bits(2) + 3)
      case 17: lengths += repeatElement(0, count: try bits(3) + 3)
      case 18: lengths += repeatElement(0, count: try bits(7) + 11)
      case let length: lengths.append(length)
      }
    }
    guard lengths.count == total else { throw .damaged }
    return (
      HuffmanCode(lengths: Array(lengths[..<literalCount])), HuffmanCode(lengths: Array(lengths[literalCount...]))
    )
  }

  private mutating func decodeBlock(literals: HuffmanCode, distances: HuffmanCode) throws(Rejection) {
    while true {
      let literal = try symbol(in: literals)
      if literal == 256 { return }
      if literal < 256 {
        guard output.count < size else { throw .damaged }
        output.append(UInt8(literal))
        continue
      }
      guard literal <= 285 else { throw .damaged }
      var length = literal == 285 ? 258 : try 3 + magnitude(of: literal - 257, codesPerWidth: 4)
      let distanceCode = try symbol(in: distances)
      guard distanceCode < 30 else { throw .damaged }
      let start = try output.count - 1 - magnitude(of: distanceCode, codesPerWidth: 2)
      guard start >= 0, output.count + length <= size else { throw .damaged }
      // A match may overlap its own output, in which case each copy doubles what there is to copy from.
      while length > 0 {
        let run = Array(output[start..<min(start + length, output.count)])
        output += run
        length -= run.count
      }
    }
  }

  /// Lengths and distances are both small floating-point numbers: each group of codes takes one more extra bit.
  private mutating func magnitude(of code: Int, codesPerWidth: Int) throws(Rejection) -> Int {
    let extra = code / codesPerWidth - 1
    guard extra > 0 else { return code }
    return try (codesPerWidth + code % codesPerWidth) << extra + bits(extra)
  }
}

private struct HuffmanCode {
  /// How many symbols have a code of each length.
  var counts: [Int] = Array(repeating: 0, count: 16)
  /// In the order of their codes.
  var symbols: [Int]

  init(lengths: [Int]) {
    var byLength = [[Int]](repeating: [], count: 16)
    for (symbol, length) in lengths.enumerated() where length > 0 {
      counts[length] += 1
      byLength[length].append(symbol)
    }
    symbols = Array(byLength.joined())
  }

  static let fixedLiterals: HuffmanCode = HuffmanCode(
    lengths: [(8, 144), (9, 112), (7, 24), (8, 8)].flatMap { [Int](repeating: $0.0, count: $0.1) })
  static let fixedDistances: HuffmanCode = HuffmanCode(lengths: Array(repeating: 5, count: 32))
}
