import InterleavingHooks
import Testing

/// Swift Testing's entry point for tools. It takes a JSON configuration, and hands each record to a closure.
private typealias EntryPoint =
  @convention(thin) @Sendable (UnsafeRawBufferPointer?, @escaping @Sendable (UnsafeRawBufferPointer) -> Void)
  async throws -> Bool

@_silgen_name("swt_abiv0_getEntryPoint")
private func testingEntryPoint() -> UnsafeRawPointer

/// Runs the tests that are linked into this executable, one at a time, and writes their records to descriptor 3.
/// It understands `--filter` and `--skip`. Call it from a synchronous `main`.
public func runChecks() -> Never {
  System.unbufferOutput()
  interleaving_report_fatal_signals()
  #if EXPLORING
    Runtime.prepare()
  #endif
  let configuration = JSON.object([
    "parallel": .bool(false), "verbosity": .integer(.min), "eventStreamVersionNumber": .string("6.3"),
    "filter": values(of: "--filter"), "skip": values(of: "--skip"),
  ])
  Task.detached {
    let bytes = Array(configuration.text.utf8)
    let buffer = UnsafeMutableRawBufferPointer.allocate(byteCount: bytes.count, alignment: 1)
    buffer.copyBytes(from: bytes)
    do {
      let run = unsafeBitCast(testingEntryPoint(), to: EntryPoint.self)
      System.exit(try await run(UnsafeRawBufferPointer(buffer), Records.receive) ? 0 : 1)
    } catch {
      print("Swift Testing could not start: \(error)")
      System.exit(70)
    }
  }
  System.serveMainQueue()
}

@_cdecl("interleaving_main")
public func interleavingMain() { runChecks() }

private func values(of flag: String) -> JSON {
  let values = zip(CommandLine.arguments, CommandLine.arguments.dropFirst()).filter { $0.0 == flag }
  return values.isEmpty ? .null : .array(values.map { .string($0.1) })
}
