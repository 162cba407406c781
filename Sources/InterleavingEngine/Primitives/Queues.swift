import InterleavingHooks
import InterleavingModel

@_cdecl("interleaving_on_main_block") func onMainBlock(block: Pointer, deadline: Int64) {
  world.start(Job(.closure { interleaving_run_block(block) }, on: world.mainActor), at: deadline - clockOrigin)
}

@_cdecl("interleaving_on_main_query") func onMainQuery() -> Bool { world.isOnMainActor }
