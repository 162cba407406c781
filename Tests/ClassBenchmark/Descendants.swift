import Foundation

/// The processor time of every process that this one started, however indirectly.
enum Descendants {
  /// Bubblewrap leaves without waiting for its sandbox, whose time would then be credited to `init`.
  static func adoptOrphans() {
    guard let symbol = dlsym(dlopen(nil, RTLD_NOW), "prctl") else { return }
    // Swift cannot import a variadic C function. Linux, which alone has this one, passes integers to it as usual.
    let prctl = unsafeBitCast(symbol, to: (@convention(c) (Int32, UInt, UInt, UInt, UInt) -> Int32).self)
    let setChildSubreaper: Int32 = 36
    _ = prctl(setChildSubreaper, 1, 0, 0, 0)
  }

  /// Call it only while no `Process` is running, since it collects every child that has ended.
  static func processorSeconds() -> Double {
    while waitpid(-1, nil, WNOHANG) > 0 {}
    var usage = tms()
    times(&usage)
    return Double(usage.tms_cutime + usage.tms_cstime) / Double(sysconf(Int32(_SC_CLK_TCK)))
  }
}
