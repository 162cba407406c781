import InterleavingModel

private final class Files: RunScoped {
  let resource: Resource = Resource(.files)
}

/// Files that are only read are the same in every order. Once one is changed, a run can no longer be made afresh.
@_cdecl("interleaving_on_file") func onFile(isChange: Bool) {
  guard execution.libraryInitializers == 0 else { return }
  if isChange {
    world.require(.files)
    world.hasLastingEffects = true
    world.noteOutside("changes files")
  }
  guard world.has(.files) else { return }
  let files = execution.state(Files.self).resource
  world.touch(files, isChange ? .write : .read)
  execution.recorder?.note(.use(.files), by: world.running, on: files)
}
