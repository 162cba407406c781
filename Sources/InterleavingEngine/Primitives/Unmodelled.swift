import InterleavingModel

@_cdecl("interleaving_on_foreign") func onForeign(feature: UnsafePointer<CChar>) {
  let ending = World.Ending.outOfReach(feature: String(cString: feature))
  // A library's initializer that was abandoned would block its next user for ever.
  if world.running.indivisibleDepth > 0 { world.ending = ending } else { world.abandon(ending) }
}
