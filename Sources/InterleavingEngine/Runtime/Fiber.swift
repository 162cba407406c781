import InterleavingHooks

/// A stack that a job runs on, and can pause on. Only the exploring thread uses these.
struct Fiber {
  nonisolated(unsafe) private static var all: [Fiber] = []
  nonisolated(unsafe) private static var idle: [Fiber] = []

  /// Deep enough to reach the test's own line through any library.
  static let deepestBacktrace: Int = 48

  /// Following frame pointers through this library would lose the very line that called it.
  private static let withoutFramePointers: Range<UInt> = Image(named: "libswiftDispatch").addresses

  let pointer: OpaquePointer

  static func take() -> Fiber {
    if let fiber = idle.popLast() { return fiber }
    all.append(Fiber(pointer: interleaving_fiber_create()))
    return all.last!
  }

  func giveBack() { Self.idle.append(self) }

  /// Drops every job that is still paused. What those jobs own is leaked, so none of their code runs again.
  static func reclaimAll() {
    guard idle.count < all.count else { return }
    for fiber in all { interleaving_fiber_reset(fiber.pointer) }
    idle = all.reversed()
  }

  func enter() { interleaving_fiber_enter(pointer) }

  /// Returns to the scheduler, until it enters this fiber again.
  static func pause() { interleaving_fiber_pause() }

  /// The innermost return address in that image, as far as frame pointers lead.
  static func innermostCall(from image: Range<UInt>) -> UInt? {
    withUnsafeTemporaryAllocation(of: UInt.self, capacity: deepestBacktrace) { buffer in
      buffer[..<Int(interleaving_fiber_backtrace(buffer.baseAddress, Int32(deepestBacktrace), 0))]
        .first(where: image.contains)
    }
  }

  /// Return addresses on the current fiber, innermost first.
  static func backtrace(from frame: UInt = 0) -> [UInt] {
    [UInt](unsafeUninitializedCapacity: deepestBacktrace) { buffer, count in
      count = Int(interleaving_fiber_backtrace(buffer.baseAddress, Int32(deepestBacktrace), frame))
      guard frame == 0, buffer[..<count].contains(where: withoutFramePointers.contains) else { return }
      count = Int(interleaving_unwind(buffer.baseAddress, Int32(deepestBacktrace)))
    }
  }
}
