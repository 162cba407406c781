import InterleavingModel

/// An object of one of Foundation's classes. A call of its methods begins by loading its type, and that is a step.
final class LibraryObject {
  private let resource: Resource = Resource(.object)
  private let type: Any.Type

  init(type: Any.Type) { self.type = type }

  func use() {
    let isShared = !world.touchInOrder(resource)
    execution.recorder?.note(.use(.object), by: world.running, on: resource)
    if isShared, let name = foundationClass(of: type), Imports.unsynchronizedClasses.contains(name) {
      world.noteOutside("shares an object of type `\(name)` between tasks")
    }
  }
}

/// The nearest of Foundation's classes that it is or inherits from.
private func foundationClass(of type: Any.Type) -> String? {
  let ancestors = sequence(first: type, next: { _getSuperclass($0) }).lazy.map { _typeName($0).split(separator: ".") }
  return ancestors.first { $0.count == 2 && $0[0].hasPrefix("Foundation") }.map { String($0[1]) }
}

/// The flags in Objects.c.
private let (isWatched, needsSameAddress): (Int32, Int32) = (1, 2)

@_cdecl("interleaving_on_new_class") func onNewClass(pointer: Pointer) -> Int32 {
  let (home, type) = (Runtime.home(ofType: pointer), unsafeBitCast(pointer, to: Any.Type.self))
  let isOwn = Runtime.executable.addresses.contains(home)
  var traits = isOwn && Imports.hashesIdentities ? needsSameAddress : 0
  guard isOwn || Imports.foundation.contains(where: { $0.contains(home) }), let name = foundationClass(of: type) else {
    return traits
  }
  if Imports.synchronizedClasses.contains(name) || Imports.unsynchronizedClasses.contains(name) { traits |= isWatched }
  // An operation keeps those that depend on it in a set, by address.
  return name.hasSuffix("Operation") ? needsSameAddress : traits
}

@_cdecl("interleaving_on_watched_object") func onWatchedObject(address: UInt, type: Pointer) {
  guard execution.libraryInitializers == 0 else { return }
  execution.memory.cell(at: address).attachment = LibraryObject(type: unsafeBitCast(type, to: Any.Type.self))
}
