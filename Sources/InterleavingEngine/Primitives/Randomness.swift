import Glibc
import InterleavingModel

/// Identifiers repeat from run to run, unless they may name files, which an earlier run could have left behind.
@_cdecl("interleaving_on_random") func onRandom(buffer: Pointer, size: Int, isIdentifier: Bool) {
  if isIdentifier, world.has(.files) {
    _ = getentropy(buffer, size)
    return
  }
  // A library draws some numbers only in a process's first run.
  var spare = SeededRandom(seed: size)
  let isOnce = execution.libraryInitializers > 0
  if !isIdentifier, !isOnce { world.caveat = .randomNumbers }
  for offset in 0..<size {
    let byte = UInt8(truncatingIfNeeded: isOnce ? spare.next() : world.random.next())
    buffer.storeBytes(of: byte, toByteOffset: offset, as: UInt8.self)
  }
}
