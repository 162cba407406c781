import InterleavingWire

/// A thread, as far as code can tell one from another. A job that may run on any thread gets one of its own.
package final class Worker {
  /// The queues whose blocks it is inside, outermost first.
  package internal(set) var queues: [Queue] = []
  /// How many recursive locks it holds.
  var recursiveLocks: Int = 0
  /// Set once its job has ended, so that any later job might be on it.
  var isIdle: Bool = false
  /// Whether the test started it, and so no other job is ever on it.
  package let isDedicated: Bool
  /// Its thread-local values, by key.
  package var locals: [UInt: UnsafeMutableRawPointer] = [:]

  package init(isDedicated: Bool = false) { self.isDedicated = isDedicated }
}
