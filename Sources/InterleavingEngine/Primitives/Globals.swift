import InterleavingModel

@_cdecl("interleaving_on_once") func onOnce(isStart: Bool) { world.running.indivisibleDepth += isStart ? 1 : -1 }
