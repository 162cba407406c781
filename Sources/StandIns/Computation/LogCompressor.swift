import Interleaving

/// Lines of a log, compressed. Only the compressor can make one.
public struct CompressedLog: Sendable, Equatable {
  public let lines: [String]
}

/// Stands in for `NSData.compressed(using:)`. It keeps whoever calls it busy.
public enum LogCompressor {
  /// Costs 600 ms.
  public static func compress(_ lines: [String]) -> CompressedLog {
    Simulation.work(for: .milliseconds(600), "compress")
    return CompressedLog(lines: lines)
  }
}
