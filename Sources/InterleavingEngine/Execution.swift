import InterleavingHooks
import InterleavingModel
import InterleavingWire

// The run that is under way. Only the exploring thread touches these, and only that thread is ever hooked. The hooks
// call the `interleaving_on_` functions unhooked.
var execution: Execution { Execution.current.unsafelyUnwrapped }
var world: World { execution.world.unsafelyUnwrapped }

typealias Pointer = UnsafeMutableRawPointer

/// What a family of primitives keeps for one run. It is made when it is first asked for.
protocol RunScoped: AnyObject {
  init()
}

/// Runs a test's real code once, on fibers, as its world directs.
final class Execution: Machine {
  /// Only the exploring thread uses it.
  nonisolated(unsafe) fileprivate static var current: Execution?

  private let explorer: Explorer
  let recorder: Recorder?
  private(set) var world: World?
  var memory: Memory = Memory()
  private var scoped: [AnyObject] = []
  /// Set while the runtime is making a task.
  var isCreating: Bool = false
  var birth: Birth?
  /// The tokens of the initializers that the running strand is inside, and that are taken to be indivisible.
  var initializers: [UInt] = []
  /// How many of the libraries' own initializers it is inside. Only a process's first run goes through those.
  var libraryInitializers: Int = 0

  init(for explorer: Explorer, plan: World.Plan) {
    self.explorer = explorer
    recorder = plan.isRecorded ? Recorder { [test = explorer.test] in test.hasFailed } : nil
    world = World(plan, machine: self, witness: recorder)
  }

  func run() -> Run {
    let (world, test) = (world!, explorer.test)
    Self.current = self
    world.mainActor.executor = Runtime.mainExecutor
    interleaving_begin_run()
    Globals.reset()
    Globals.watchTheLasting()
    Imports.watchTheUnknown()
    watchLifetimes()
    test.beginRun()
    interleaving_set_recording(recorder != nil)
    hooked { _ = Task { await test.run() } }
    let ending = world.run()
    interleaving_set_recording(false)
    interleaving_restore_enqueue_hooks()
    memory.reset()
    Operations.forgetMainQueue()
    Fiber.reclaimAll()
    return Run(world: world, ending: ending, recording: recorder?.recording(of: ending), issues: test.endRun())
  }

  func state<State: RunScoped>(_: State.Type) -> State {
    if let state = scoped.first(where: { type(of: $0) == State.self }) { return unsafeDowncast(state, to: State.self) }
    let state = State()
    scoped.append(state)
    return state
  }

  var hasFailed: Bool { explorer.test.hasFailed }

  func enter(_ strand: Strand) {
    explorer.noteStep()
    let fiber = strand.stack.map(Fiber.init) ?? Fiber.take()
    strand.stack = fiber.pointer
    fiber.enter()
  }

  func pause() { Fiber.pause() }

  func noteVisibleStep() {
    if !initializers.isEmpty { world!.require(initializers.map(Refinement.initializer)) }
    if let dying = interleaving_innermost_dying() { noteStep(inside: dying) }
  }

  func trap(_ message: String) -> Never {
    recorder?.noteTrap(by: world!.running, at: 0, frame: 0)
    world!.fail(.crash, .lastWords("Fatal error: " + message))
  }
}

/// Calls the test's own code from the engine.
func hooked<Result>(_ body: () -> Result) -> Result {
  interleaving_set_hooked(true)
  defer { interleaving_set_hooked(false) }
  return body()
}

/// A deadline from the hooks, as the model counts time. Nil never comes.
func due(_ deadline: Int64) -> Int64? { deadline < 0 ? nil : deadline - clockOrigin }

/// Runs one job to its end, on the current fiber.
@_cdecl("interleaving_on_fiber") func onFiber() {
  let (job, fiber) = (world.beginJob(), Fiber(pointer: world.running.stack!))
  switch job.body {
  case .closure(let body): body()
  case .runtime(let pointer):
    let executor = world.running.actor?.executor ?? (identity: 0, implementation: 0)
    interleaving_run_job(pointer, executor.identity, executor.implementation)
  }
  world.endJob()
  fiber.giveBack()
}

@_cdecl("interleaving_on_trap") func onTrap(address: UInt, frame: UInt, message: UnsafePointer<CChar>?) {
  if let message { execution.trap(String(cString: message)) }
  execution.recorder?.noteTrap(by: world.running, at: address, frame: frame)
  world.fail(.crash, .lastWords(String(cString: interleaving_captured_errors())))
}
