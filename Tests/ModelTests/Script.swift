import Foundation
import InterleavingModel
import InterleavingWire

typealias Operation = InterleavingModel.Operation

/// Drives the model with plain closures. Each job has a thread in place of a fiber, and only one runs at a time.
final class Script: Machine, @unchecked Sendable {
  private final class Worker: @unchecked Sendable {
    let go = DispatchSemaphore(value: 0)
    var isRetired = false
  }

  private(set) var world: World!
  var hasFailed = false
  private let back = DispatchSemaphore(value: 0)
  private var workers: [Worker] = []
  private var current: Worker!

  /// Searches as the engine would. `test` is the first strand's job.
  static func explore(_ request: Request = Request(), _ test: @escaping (Script) -> Void) -> SearchReport {
    guard case .explored(let report, _) = Exploration.explore(request, subject: Subject(test)) else {
      fatalError("No script leaves the model.")
    }
    return report
  }

  private final class Subject: Exploration.Subject {
    let test: (Script) -> Void
    let overtime: Int? = nil

    init(_ test: @escaping (Script) -> Void) { self.test = test }

    func run(_ plan: World.Plan) -> Run {
      let script = Script()
      script.world = World(plan, machine: script, witness: nil)
      script.start { [unowned script, test] in test(script) }
      let run = Run(world: script.world, ending: script.world.run())
      for worker in script.workers {
        worker.isRetired = true
        worker.go.signal()
      }
      return run
    }
  }

  /// What each schedule shows, or how it fails.
  static func outcomes(_ strategy: Request.Strategy = .reduced, _ test: @escaping (Script) -> Void) -> Set<String> {
    let report = explore(Request(goal: .outcomes, strategy: strategy), test)
    let texts = (report.outcomes ?? []).map { outcome in
      switch outcome {
      case .shown(let items): items.joined(separator: " ")
      case .failed(let kind): kind.rawValue
      }
    }
    return Set(texts + (report.isExhaustive ? [] : ["(not exhaustive)"]))
  }

  func start(on actor: Resource? = nil, priority: UInt8 = 0, _ body: @escaping () -> Void) {
    world.start(Job(.closure(body), on: actor, priority: priority))
  }

  func touch(_ resource: Resource, _ use: Use = .write) {
    world.approach(Operation(resource: resource, kind: .touch, use: use))
  }

  func show(_ item: some CustomStringConvertible) { world.state.shown.append(item.description) }

  func enter(_ strand: Strand) {
    if strand.stack == nil {
      let worker = Worker()
      workers.append(worker)
      strand.stack = OpaquePointer(bitPattern: workers.count)
      Thread.detachNewThread { [unowned self] in
        worker.go.wait()
        if case .closure(let body) = world.beginJob().body { body() }
        world.endJob()
        back.signal()
      }
    }
    current = workers[Int(bitPattern: strand.stack) - 1]
    current.go.signal()
    back.wait()
  }

  func pause() {
    let worker = current!
    back.signal()
    worker.go.wait()
    if worker.isRetired { Thread.exit() }
  }

  func noteVisibleStep() {}

  func trap(_ message: String) -> Never {
    world.ending = .failed(Failure(.crash))
    pause()
    fatalError("A run that has ended was resumed.")
  }
}

/// A variable that the model watches for races.
final class Watched {
  private var variable = Variable()

  func access(in script: Script, isWrite: Bool) {
    script.world.access(&variable, of: self, isWrite: isWrite)
  }
}
