import Interleaving

/// Stands in for `OSSignposter` and Instruments: it notes where each marked piece of code ran.
public enum Signpost {
  private struct Log: Sendable {
    let places: Shared<[String: Set<String>]> = Shared([:])
  }

  public static func mark(_ name: String) {
    let place = currentPlace()
    Simulation.perRun(Log.init).places.accumulate { $0[name, default: []].insert(place) }
  }

  /// Where the mark has been made in this run, in alphabetical order: "elsewhere", "main actor", both or neither.
  public static func places(of name: String) -> [String] {
    Simulation.perRun(Log.init).places.value[name, default: []].sorted()
  }
}
