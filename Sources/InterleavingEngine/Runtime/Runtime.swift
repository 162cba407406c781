import Glibc
import InterleavingHooks

/// What the explorer knows of the Swift runtime's layouts and of this executable. With the C hooks, this is the only
/// place that relies on them.
enum Runtime {
  /// Where things are, by their mangled names.
  private struct Map {
    /// The test's globals and statics, and the tokens that say whether they have been initialized.
    var globals: [Range<UInt>] = []
    /// The loops that wait for a whole task group.
    var drains: [Range<UInt>] = []

    init() {
      func ends(_ name: UnsafePointer<CChar>, with suffix: String) -> Bool {
        strlen(name) >= suffix.utf8.count && strcmp(name + strlen(name) - suffix.utf8.count, suffix) == 0
      }
      executable.forEachSymbol { name, addresses, isVariable in
        if isVariable {
          if ["vp", "vpZ", "_Wz"].contains(where: { ends(name, with: $0) }) { globals.append(addresses) }
        } else if strstr(name, "$sScg10waitForAll") != nil {
          drains.append(addresses)
        }
      }
      Image(named: "libswift_Concurrency").forEachSymbol { name, addresses, _ in
        if strstr(name, "awaitAllRemainingTasks") != nil { drains.append(addresses) }
      }
    }
  }

  static let executable: Image = Image(named: "")
  static let mainExecutor: (UInt, UInt) = unsafeBitCast(MainActor.sharedUnownedExecutor, to: (UInt, UInt).self)
  private static let map: Map = Map()
  private static let pristineGlobals: [[UInt8]] = globals

  static func prepare() { _ = (pristineGlobals, mainExecutor) }

  // Globals.

  /// The bytes of the test's globals. Setting them releases nothing.
  static var globals: [[UInt8]] {
    get { map.globals.map { Array(bytes(at: $0)) } }
    set { for (addresses, value) in zip(map.globals, newValue) { bytes(at: addresses).copyBytes(from: value) } }
  }

  /// Puts every global back to not yet initialized, so that no run sees what another left.
  static func resetGlobals() { globals = pristineGlobals }

  private static func isGlobal(_ address: UInt) -> Bool { map.globals.contains { $0.contains(address) } }

  /// The compiler keeps its own caches in the executable's data, and uses atomics on them.
  static func isCompilerCache(_ address: UInt) -> Bool { executable.addresses.contains(address) && !isGlobal(address) }

  private static func bytes(at addresses: Range<UInt>) -> UnsafeMutableRawBufferPointer {
    UnsafeMutableRawBufferPointer(
      start: UnsafeMutableRawPointer(bitPattern: addresses.lowerBound), count: addresses.count)
  }

  // Stacks.

  /// Whether the async function with this context was called to wait for a whole group.
  static func isDraining(_ context: UnsafeRawPointer) -> Bool {
    sequence(first: context, next: parent).prefix(2).contains { context in
      map.drains.contains { $0.contains(returnAddress(of: context)) }
    }
  }

  /// Where a suspended task will go on, and then where each of its callers will.
  static func asyncBacktrace(of task: UnsafeRawPointer) -> [UInt] {
    let resume = task.load(fromByteOffset: 56, as: UInt.self)
    return [resume] + asyncBacktrace(from: task.load(fromByteOffset: 64, as: UnsafeRawPointer.self))
  }

  static func asyncBacktrace(from context: UnsafeRawPointer) -> [UInt] {
    sequence(first: context, next: parent).prefix(Fiber.deepestBacktrace).map(returnAddress)
  }

  private static func parent(of context: UnsafeRawPointer) -> UnsafeRawPointer? {
    context.load(as: UnsafeRawPointer?.self)
  }

  private static func returnAddress(of context: UnsafeRawPointer) -> UInt {
    context.load(fromByteOffset: 8, as: UInt.self)
  }

  // Jobs and actors.

  static func isTask(_ job: UnsafeMutableRawPointer) -> Bool { job.load(fromByteOffset: 32, as: UInt8.self) == 0 }

  static func priority(of job: UnsafeMutableRawPointer) -> UInt8 { job.load(fromByteOffset: 33, as: UInt8.self) }

  /// The first word of a type says what kind it is. Tasks and jobs are the last two kinds.
  static func isJobType(_ type: UInt) -> Bool {
    (0x502...0x503).contains(UnsafePointer<UInt>(bitPattern: type)!.pointee)
  }

  /// An address in the image that declares a class: that of its descriptor.
  static func home(ofType type: UnsafeRawPointer) -> UInt { type.load(fromByteOffset: 40, as: UInt.self) }

  static func typeName(ofObjectAt address: UInt) -> String {
    String(describing: UnsafeRawPointer(bitPattern: address)!.load(as: Any.Type.self))
  }
}
