import Platform

/// How long something took, on the clock and in processor time of this process and its children.
public struct Timing: Sendable, Equatable {
  public var wall: Duration
  public var processor: Duration

  init(wall: Duration, processor: Duration) {
    self.wall = wall
    self.processor = processor
  }

  init(of work: () async throws -> Void) async rethrows {
    let (start, used) = (ContinuousClock.now, HostSystem.processorTime)
    try await work()
    self.init(wall: .now - start, processor: HostSystem.processorTime - used)
  }
}

extension [Timing] {
  var median: Timing {
    Timing(wall: map(\.wall).sorted()[count / 2], processor: map(\.processor).sorted()[count / 2])
  }

  var total: Timing {
    Timing(wall: map(\.wall).reduce(.zero, +), processor: map(\.processor).reduce(.zero, +))
  }
}
