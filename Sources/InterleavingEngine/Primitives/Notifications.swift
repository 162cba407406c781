import InterleavingModel

/// A post calls the observers that there were as it began, on the poster's thread.
@_cdecl("interleaving_on_notification_center") func onNotificationCenter(address: UInt, changesObservers: Bool) {
  let center = execution.memory.resource(at: address, .object)
  world.touch(center, changesObservers ? .write : .read)
  execution.recorder?.note(.use(.object), by: world.running, on: center)
}
