import Interleaving

/// For a check that nothing is lost from a long backlog. Such a check runs once on the real runtime, since it is about
/// size and not order, and an answer may well make a task for each item.
public enum BacklogProbe {
  /// More than the limits that people put on a buffer to be on the safe side.
  public static let size: Int = 12_000

  /// Waits until `count` reaches `total` or has stood still for a second, and returns how far short it is.
  public nonisolated(nonsending) static func shortfall(
    of total: Int = size, _ count: nonisolated(nonsending) () async -> Int
  ) async -> Int {
    var (last, quietLooks) = (await count(), 0)
    while last < total, quietLooks < 50 {
      await settle()
      if await count() < total { try? await Task.sleep(for: .milliseconds(20)) }
      let now = await count()
      (last, quietLooks) = (now, now == last ? quietLooks + 1 : 0)
    }
    return total - last
  }
}
