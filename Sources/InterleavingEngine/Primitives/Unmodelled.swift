import InterleavingModel

@_cdecl("interleaving_on_foreign") func onForeign(feature: UnsafePointer<CChar>) {
  world.end(.outOfReach(feature: String(cString: feature)))
}

@_cdecl("interleaving_on_unknown_import") func onUnknownImport(number: Int32) {
  let unknown = Imports.unknown[Int(number)]
  if unknown.needsRealRuntime { return world.end(.outOfReach(feature: "`\(unknown.name)`")) }
  world.noteOutside("uses `\(unknown.name)`")
}
