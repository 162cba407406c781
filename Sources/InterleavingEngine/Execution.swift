import InterleavingHooks
import InterleavingModel
import InterleavingWire

// The run that is under way. Only the exploring thread touches these, and only that thread is ever hooked. The hooks
// call the `interleaving_on_` functions unhooked.
var execution: Execution { Execution.current.unsafelyUnwrapped }
var world: World { execution.world }

typealias Pointer = UnsafeMutableRawPointer

/// Runs a test's real code once, on fibers, as its world directs.
final class Execution: Machine {
  nonisolated(unsafe) fileprivate static var current: Execution?
  /// Renewing the time limit takes two system calls, so quick runs share one renewal for this many steps.
  private static let stepsPerRenewal: Int = 1000
  nonisolated(unsafe) private static var stepsSinceRenewal: Int = stepsPerRenewal

  private let test: any TestCase
  let recorder: Recorder?
  private(set) var world: World!
  var memory: Memory = Memory()
  /// Set while the runtime is making a task.
  var isCreating: Bool = false
  var birth: Birth?

  init(of test: any TestCase, plan: World.Plan) {
    self.test = test
    recorder = plan.isRecorded ? Recorder() : nil
    world = World(plan, machine: self, witness: recorder)
    world.mainActor.executor = Runtime.mainExecutor
  }

  func run() -> Run {
    if Self.stepsSinceRenewal >= Self.stepsPerRenewal { renewTimeLimit() }
    interleaving_discard_output()
    Runtime.resetGlobals()
    test.beginRun()
    Self.current = self
    interleaving_set_hooked(true)
    Task { [test] in await test.run() }
    interleaving_set_hooked(false)
    let ending = world.run()
    world.cost += Int(interleaving_take_work()) / Threshold.accessesPerStep
    Self.stepsSinceRenewal += world.cost
    memory.reset()
    Fiber.reclaimAll()
    return Run(world: world, ending: ending, recording: recorder?.recording, issues: test.endRun())
  }

  var hasFailed: Bool { test.hasFailed }

  func enter(_ strand: Strand) {
    let fiber = strand.stack.map(Fiber.init) ?? Fiber.take()
    strand.stack = fiber.pointer
    fiber.enter()
  }

  func pause() { Fiber.pause() }

  func renewTimeLimit() {
    Self.stepsSinceRenewal = 0
    interleaving_renew_time_limit()
  }
}

/// Runs one job to its end, on the current fiber.
@_cdecl("interleaving_on_fiber") func onFiber() {
  let (job, fiber) = (world.beginJob(), Fiber(pointer: world.running.stack!))
  switch job.body {
  case .closure(let body): body()
  case .runtime(let pointer):
    let executor = job.actor?.executor ?? (identity: 0, implementation: 0)
    interleaving_run_job(pointer, executor.identity, executor.implementation)
  }
  world.endJob()
  fiber.giveBack()
}

@_cdecl("interleaving_on_trap") func onTrap(address: UInt, frame: UInt, message: UnsafePointer<CChar>?) {
  execution.recorder?.noteTrap(by: world.running, at: address, frame: frame)
  let words = message.map { "Fatal error: " + String(cString: $0) } ?? String(cString: interleaving_captured_errors())
  world.fail(.crash, .lastWords(words))
}
