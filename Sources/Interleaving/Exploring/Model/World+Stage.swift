import InterleavingHooks

// What stand-ins ask of the explorer. They call from hooked code.
extension World: Stage {
  private static let longLatency: Duration = .seconds(60)

  var isOnMainActor: Bool { running.actor === mainActor }

  func approach(_ object: AnyObject, to use: Use) {
    unhooked {
      let resource = memory.resource(at: UInt(bitPattern: ObjectIdentifier(object)), .standIn)
      approach(Operation(resource: resource, kind: .touch, use: use))
      recorder?.note(.standIn, by: running, on: resource)
    }
  }

  func indivisibly<Result>(_ body: () throws -> Result) rethrows -> Result {
    running.indivisibleDepth += 1
    defer { running.indivisibleDepth -= 1 }
    return try body()
  }

  func chooseLatency() -> Duration? {
    unhooked { chooseValue(among: 2, meanings: ["the reply comes at once", "the reply comes late"]) } == 0
      ? nil : Self.longLatency
  }

  func choose(among count: Int) -> Int { unhooked { chooseValue(among: count) } }

  func work(for duration: Duration, label: String) {
    unhooked { block(for: Int64(duration / .nanoseconds(1)), label: label) }
  }

  func beginWait() -> Duration {
    timeline.replies += 1
    return .nanoseconds(timeline.now)
  }

  func endWait(since start: Duration, label: String?) {
    timeline.replies -= 1
    guard let label, let recorder else { return }
    let start = Int64(start / .nanoseconds(1))
    unhooked { recorder.noteSpan(label, lane: "waiting", by: running, start, timeline.now - start) }
  }

  func withState<Result>(_ body: (inout RunState) -> Result) -> Result { body(&state) }

  func settle() {
    unhooked {
      running.wait = .quiet
      timeline.settlers.append(running)
      Fiber.pause()
    }
  }

  private func unhooked<Result>(_ body: () -> Result) -> Result {
    interleaving_set_hooked(false)
    defer { interleaving_set_hooked(true) }
    return body()
  }
}
