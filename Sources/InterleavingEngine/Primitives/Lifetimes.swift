import InterleavingHooks
import InterleavingModel

/// The types whose objects' releases are noted in this run.
private final class WatchedTypes: RunScoped {
  var all: Set<UInt> = []
}

private func type(ofObjectAt address: UInt) -> UInt { UnsafePointer<UInt>(bitPattern: address)!.pointee }

private func lifetime(ofObjectAt address: UInt) -> Lifetime {
  let cell = execution.memory.cell(at: address)
  if cell.lifetime == nil { cell.lifetime = Lifetime(type: type(ofObjectAt: address)) }
  return cell.lifetime!
}

extension Execution {
  func watchLifetimes() {
    for refinement in world!.plan.refinements.all {
      switch refinement {
      case .deinitializer(let type), .weaklyHeld(let type):
        state(WatchedTypes.self).all.insert(type)
        interleaving_watch_releases(type)
      default: break
      }
    }
  }

  /// Something that others can see is happening because these objects are going, so it matters who let go last.
  ///
  /// A library's own tidying up is left out. A task is too: all tasks have one type, and are held in many places.
  func noteStep(inside innermost: UnsafePointer<interleaving_dying>) {
    guard innermost.pointee.work != interleaving_work() else { return }
    let objects = sequence(first: innermost, next: \.pointee.outer).prefix { !Runtime.isJobType($0.pointee.type) }
    world!.require(objects.map { .deinitializer(type: $0.pointee.type) })
  }

  /// Whether an access is safe only because an object's end comes after every use of it, which the clocks cannot show.
  func isOrderedByDying(_ address: UInt) -> Bool {
    guard let innermost = interleaving_innermost_dying() else { return false }
    let isOwn = sequence(first: innermost, next: \.pointee.outer).contains {
      let start = $0.pointee.start
      return Runtime.isJobType($0.pointee.type) || (start..<start + UInt(interleaving_size_of_object(start))) ~= address
    }
    if !isOwn { noteStep(inside: innermost) }
    return isOwn
  }
}

@_cdecl("interleaving_on_release") func onRelease(object: UInt, count: UInt32, place: UInt) {
  guard execution.state(WatchedTypes.self).all.contains(type(ofObjectAt: object)) else { return }
  world.release(lifetime(ofObjectAt: object), at: place) { interleaving_is_last_release(object, count) }
}

/// `key` is what a load of the reference will be known by.
@_cdecl("interleaving_on_weak_reference") func onWeakReference(object: UInt, key: UInt) {
  world.require(.weaklyHeld(type: type(ofObjectAt: object)))
  execution.memory.cell(at: key).lifetime = lifetime(ofObjectAt: object)
}

@_cdecl("interleaving_on_weak_load") func onWeakLoad(key: UInt, place: UInt) {
  if let lifetime = execution.memory.existing(at: key)?.lifetime { world.load(lifetime, at: place) }
}
