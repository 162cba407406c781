import Interleaving

/// Stands in for a map provider that is reached through `URLSession`, and that bills for each download.
public final class TileServer: Sendable {
  private let counts: Shared<[String: Int]> = Shared([:])
  private let gates: [String: Gate]

  /// - Parameter gates: Holds back the reply for a tile until its gate opens.
  public init(holding gates: [String: Gate] = [:]) { self.gates = gates }

  /// Suspends until the tile arrives. It never fails.
  @concurrent public func download(_ name: String) async -> String {
    counts.accumulate { $0[name, default: 0] += 1 }
    if let gate = gates[name] {
      await gate.wait()
    } else {
      try? await Simulation.request("download of \(name)", label: "tile \(name)", isCancellable: false)
    }
    return "map of \(name)"
  }

  public func downloadCount(for name: String) -> Int { counts.value[name, default: 0] }
}
