import InterleavingModel

@_cdecl("interleaving_on_random") func onRandom(buffer: Pointer, size: Int, isIdentifier: Bool) {
  if !isIdentifier { world.caveat = .randomNumbers }
  for offset in 0..<size {
    buffer.storeBytes(of: UInt8(truncatingIfNeeded: world.random.next()), toByteOffset: offset, as: UInt8.self)
  }
}
