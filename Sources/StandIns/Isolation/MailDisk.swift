import Interleaving

/// Stands in for synchronous file access, such as `Data.write(to:)`. It keeps whoever calls it busy.
public enum MailDisk {
  private final class Tally: Sendable {
    let writes: Shared<[[String]]> = Shared([])
  }

  private static var tally: Tally { Simulation.perRun { Tally() } }

  /// How many writes this run has made.
  public static var writeCount: Int { tally.writes.value.count }

  /// What each write had in it, in the order in which they ended.
  public static var history: [[String]] { tally.writes.value }

  /// Costs 100 ms.
  public static func write(_ messages: [String]) {
    Simulation.work(for: .milliseconds(100), "write")
    tally.writes.change { $0.append(messages) }
  }
}
