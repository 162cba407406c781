import InterleavingWire

extension Mark {
  /// The checks' process may send any number, and a sum of them must not overflow.
  private static let longestWork: Int = 1_000_000_000_000

  var obstacle: Obstacle? {
    if case .stuck(let obstacle) = action { obstacle } else { nil }
  }

  /// How long it worked, if that is what it did.
  var milliseconds: Int? {
    if case .work(let milliseconds) = action { min(max(milliseconds, 0), Self.longestWork) } else { nil }
  }

  /// Whether it took a lock, or tried to.
  var isAtLock: Bool { action == .lock || action == .refusedLock }

  /// What choosing this option makes happen.
  var offer: String? {
    guard case .option(let option) = action else { return nil }
    return switch option {
    case .step(.actor): "takes a turn on \(isolation.name)"
    case .step(.lock): "takes the lock"
    case .step(.stream): "uses the stream"
    case .step(.semaphore): "uses the semaphore"
    case .step(.atomic): "uses the atomic"
    case .step(.standIn): "calls the stand-in"
    case .step(.cancellation): "goes on"
    case .step(.groupOrder): "finishes"
    case .answer(0, to: .latency): "the reply comes at once"
    case .answer(_, to: .latency): "the reply comes late"
    case .answer(let number, to: .standIn): "the stand-in picks \(number)"
    }
  }
}

extension Isolation {
  var name: String {
    switch self {
    case .nonisolated: "nonisolated"
    case .mainActor: "MainActor"
    case .actor(let type): type
    }
  }
}
