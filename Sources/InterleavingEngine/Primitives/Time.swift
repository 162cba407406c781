import InterleavingModel

/// What the monotonic clocks read as a run begins, in nanoseconds. Dispatch takes a deadline of zero to mean "now".
let clockOrigin: Int64 = 1_000_000_000_000

@_cdecl("interleaving_on_clock") func onClock() -> Int64 { clockOrigin + world.readClock() }

@_cdecl("interleaving_on_thread_sleep") func onThreadSleep(nanoseconds: Int64) {
  world.block(for: nanoseconds, label: "sleep")
}

@_cdecl("interleaving_on_thread_yield") func onThreadYield() { world.yieldThread() }
