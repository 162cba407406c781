import InterleavingHooks
import InterleavingModel
import InterleavingWire

/// A test case, as the engine needs it.
package protocol TestCase: Sendable {
  /// Whether an issue has failed the current run.
  var hasFailed: Bool { get }

  func beginRun()
  func run() async
  /// Returns the records of the run's issues.
  func endRun() -> [[UInt8]]
}

/// The exploring engine's front door.
package enum Explorer {
  /// Call it before any of the test's code runs. Returns whether the engine's own copy of the runtime was loaded.
  package static func prepare() -> Bool {
    Runtime.prepare()
    return interleaving_hooks_are_linked()
  }

  /// Takes over the calling thread until it is done.
  package static func explore(_ test: any TestCase, for request: Request) -> Exploration.Result {
    let globals = Runtime.globals
    interleaving_adopt_thread()
    interleaving_capture_output()
    defer {
      Runtime.globals = globals
      interleaving_release_output()
    }
    let result = Exploration.explore(request) { Execution(of: test, plan: $0).run() }
    if case .outOfReach = result { interleaving_discard_output() }
    return result
  }

  /// The run that the calling code is part of, if any.
  package static var currentWorld: World? { interleaving_is_hooked() ? world : nil }

  /// Calls the model from the test's own code.
  package static func unhooked<Result>(_ body: () -> Result) -> Result {
    interleaving_set_hooked(false)
    defer { interleaving_set_hooked(true) }
    return body()
  }

  /// What strands compete for when they use this stand-in.
  package static func resource(of standIn: AnyObject) -> Resource {
    execution.memory.resource(at: UInt(bitPattern: ObjectIdentifier(standIn)), .standIn)
  }
}
