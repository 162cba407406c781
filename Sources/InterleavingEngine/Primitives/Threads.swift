import InterleavingModel

/// What there is to know of each thread whose id the test has seen. That id is its worker's address.
private final class Threads: RunScoped {
  final class Record {
    let worker: Worker
    let end: Countdown = Countdown(.thread, from: 1)
    var name: [CChar] = []
    var result: Pointer?

    init(_ worker: Worker) { self.worker = worker }
  }

  typealias Destructor = @convention(c) (Pointer?) -> Void

  /// Keys outlast a run, since a library makes its own only once.
  nonisolated(unsafe) static var destructors: [UInt: Destructor] = [:]

  var records: [UInt: Record] = [:]

  func id(of worker: Worker) -> UInt {
    let id = UInt(bitPattern: ObjectIdentifier(worker))
    if records[id] == nil { records[id] = Record(worker) }
    return id
  }
}

private var threads: Threads { execution.state(Threads.self) }

private func endThread(with result: Pointer?) {
  let record = threads.records[threads.id(of: world.thread)]!
  for (key, value) in record.worker.locals.sorted(by: { $0.key < $1.key }) {
    record.worker.locals[key] = nil
    if let destroy = Threads.destructors[key] { hooked { destroy(value) } }
  }
  record.result = result
  world.leave(record.end)
}

@_cdecl("interleaving_on_thread_create")
func onThreadCreate(routine: @escaping @convention(c) (Pointer?) -> Pointer?, argument: Pointer?) -> UInt {
  if execution.libraryInitializers > 0 { onForeign(feature: "a library's own thread") }
  let worker = Worker(isDedicated: true)
  world.start(Job(.closure { endThread(with: hooked { routine(argument) }) }), on: worker)
  return threads.id(of: worker)
}

@_cdecl("interleaving_on_thread_join") func onThreadJoin(id: UInt) -> Pointer? {
  guard let record = threads.records[id] else {
    onForeign(feature: "a thread that was made outside the test")
    return nil
  }
  _ = world.wait(for: record.end)
  return record.result
}

@_cdecl("interleaving_on_thread_exit") func onThreadExit(result: Pointer?) -> Never {
  guard world.thread.isDedicated else { execution.trap("a thread that the code did not start was made to exit") }
  endThread(with: result)
  world.endJob()
  Fiber.pause()
  fatalError("A thread that had exited was resumed.")
}

@_cdecl("interleaving_on_thread_self") func onThreadSelf() -> UInt { threads.id(of: world.thread) }

@_cdecl("interleaving_on_main_thread_check") func onMainThreadCheck() -> Bool { world.thread === world.mainThread }

@_cdecl("interleaving_on_thread_key") func onThreadKey(key: UInt32, destroy: (@convention(c) (Pointer?) -> Void)?) {
  Threads.destructors[UInt(key)] = destroy
}

@_cdecl("interleaving_on_thread_local") func onThreadLocal(key: UInt32) -> Pointer? { world.thread.locals[UInt(key)] }

@_cdecl("interleaving_on_set_thread_local") func onSetThreadLocal(key: UInt32, value: Pointer?) {
  world.thread.locals[UInt(key)] = value
}

@_cdecl("interleaving_on_set_thread_name") func onSetThreadName(id: UInt, name: UnsafePointer<CChar>) {
  threads.records[id]?.name = Array(String(cString: name).utf8CString.dropLast())
}

@_cdecl("interleaving_on_thread_name") func onThreadName(id: UInt, name: UnsafeMutablePointer<CChar>, size: Int) {
  let bytes = (threads.records[id]?.name ?? []).prefix(max(size - 1, 0)) + [0]
  if size > 0 { name.update(from: Array(bytes), count: bytes.count) }
}
