import Interleaving

/// A decoded image.
public struct Picture: Sendable, Hashable {
  public let name: String
  public let width: Int

  public init(name: String, width: Int) {
    self.name = name
    self.width = width
  }
}

/// Stands in for Image I/O. Its work is synchronous, and keeps whoever calls it busy.
public enum PictureDecoder {
  private struct Tally: Sendable {
    let decodes: Shared<Int> = Shared(0)
  }

  /// How many pictures have been decoded in this run.
  public static var decodeCount: Int { Simulation.perRun { Tally() }.decodes.value }

  /// Costs 200 ms, and gives a picture 4,000 pixels wide.
  public static func decode(_ data: String) -> Picture {
    Simulation.perRun { Tally() }.decodes.accumulate { $0 += 1 }
    Simulation.work(for: .milliseconds(200), "decode")
    return Picture(name: data, width: 4000)
  }

  /// Costs 100 ms.
  public static func scale(_ picture: Picture, toWidth width: Int) -> Picture {
    Simulation.work(for: .milliseconds(100), "scale")
    return Picture(name: picture.name, width: width)
  }
}
