import InterleavingModel

/// A timer or a data source. Events that come while its handler is waiting or running are merged into one call.
private final class Source: Suspendable {
  /// In the order of DispatchSources.c.
  enum Kind: Int32 { case timer, add, or, replace }
  enum Handler: Int32 { case event, cancellation, registration }

  let resource: Resource = Resource(.source)
  let kind: Kind
  var target: Queue
  var handlers: [Handler: Block] = [:]
  var isCancelled: Bool = false
  /// What has come since the handler last began, and what it was given then.
  var (pending, delivered): (UInt, UInt) = (0, 0)
  /// The timer's next deadline and its interval. `settings` tells a firing from one that has been replaced.
  var (next, interval, settings): (Int64?, Int64?, Int) = (nil, nil, 0)
  private var isSubmitted: Bool = false
  private var isArmed: Bool = false
  /// Handlers that were replaced while they may have been running.
  private var replaced: [Block] = []

  init(_ kind: Kind, target: Queue) {
    self.kind = kind
    self.target = target
    super.init(isActive: false)
  }

  override func approach() { world.touch(resource) }
  override func didChange(wasHeld: Bool) { advance() }
  override func setTarget(_ queue: Queue?) { target = queue ?? Queue(.root, label: "global") }

  /// A source that nobody holds stops, and calls no handler.
  override func willBeReleased() {
    approach()
    guard !isCancelled else { return }
    isCancelled = true
    handlers.removeValue(forKey: .cancellation)?.release()
    advance()
  }

  func setHandler(_ kind: Handler, to block: Block?) {
    guard let old = exchange(&handlers[kind], with: block) else { return }
    if isSubmitted { replaced.append(old) } else { old.release() }
  }

  func reschedule(_ due: Int64?, every interval: Int64?) {
    (next, self.interval, pending, isArmed) = (due, interval, 0, false)
    settings += 1
    advance()
  }

  /// Does whatever its state now calls for. Call it only in the step after `approach`.
  func advance() {
    guard !isHeld else { return }
    if let due = next, !isArmed, !isCancelled, !isSubmitted {
      isArmed = true
      world.start(Job(.closure { [self, settings] in fire(settings: settings) }), at: due)
    }
    guard !isSubmitted, (isCancelled ? !handlers.isEmpty : pending != 0) || handlers[.registration] != nil else {
      return
    }
    isSubmitted = true
    world.async(on: target, deliver)
  }

  private func fire(settings: Int) {
    approach()
    guard settings == self.settings, !isCancelled, let due = next else { return }
    let count = interval.map { 1 + max(world.time(of: world.running) - due, 0) / $0 } ?? 1
    (next, isArmed) = (interval.map { due + $0 * count }, false)
    pending += UInt(count)
    // It is armed again only after the handler, so that a fast timer cannot starve it.
    if !isHeld, !isSubmitted {
      isSubmitted = true
      world.async(on: target, deliver)
    }
  }

  private func deliver() {
    approach()
    execution.recorder?.note(.read, by: world.running, on: resource)
    if !isHeld, let registration = handlers.removeValue(forKey: .registration) {
      if !isCancelled { registration.call() }
      registration.release()
    } else if !isHeld, isCancelled {
      let (event, last) = (handlers.removeValue(forKey: .event), handlers.removeValue(forKey: .cancellation))
      event?.release()
      last?.call()
      last?.release()
    } else if !isHeld, pending != 0 {
      (delivered, pending) = (pending, 0)
      handlers[.event]?.call()
    }
    approach()
    isSubmitted = false
    let spent = exchange(&replaced, with: [])
    advance()
    for block in spent { block.release() }
  }
}

/// Pauses until the step on it may go ahead.
private func source(at address: UInt, _ use: Use = .write) -> Source? {
  guard let source: Source = execution.memory.existing(at: address)?.primitive() else {
    onForeign(feature: "a Dispatch source that was made outside the test")
    return nil
  }
  world.touch(source.resource, use)
  return source
}

@_cdecl("interleaving_on_source_create") func onSourceCreate(address: UInt, kind: Int32, target: UInt) {
  let target = target == 0 ? Queue(.root, label: "global") : queue(at: target)
  execution.memory.cell(at: address).attachment = Source(Source.Kind(rawValue: kind)!, target: target)
}

@_cdecl("interleaving_on_source_handler") func onSourceHandler(address: UInt, kind: Int32, block: Pointer?) {
  source(at: address)?.setHandler(Source.Handler(rawValue: kind)!, to: block.map(Block.init))
}

@_cdecl("interleaving_on_source_timer") func onSourceTimer(address: UInt, deadline: Int64, interval: UInt64) {
  source(at: address)?.reschedule(due(deadline), every: interval < 1 << 62 ? max(Int64(interval), 1) : nil)
}

@_cdecl("interleaving_on_source_merge") func onSourceMerge(address: UInt, data: UInt) {
  guard let source = source(at: address) else { return }
  source.pending = source.kind == .add ? source.pending &+ data : source.kind == .or ? source.pending | data : data
  source.advance()
}

@_cdecl("interleaving_on_source_data") func onSourceData(address: UInt) -> UInt {
  source(at: address, .read)?.delivered ?? 0
}

@_cdecl("interleaving_on_source_cancellation") func onSourceCancellation(address: UInt, cancels: Bool) -> Bool {
  guard let source = source(at: address, cancels ? .write : .read) else { return false }
  guard cancels, !source.isCancelled else { return source.isCancelled }
  execution.recorder?.note(.cancel, by: world.running, on: source.resource)
  source.isCancelled = true
  source.advance()
  return true
}
