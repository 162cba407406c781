/// Something that a strand did, and where. The Judge turns the addresses into lines.
final class Mark {
  enum Kind: String {
    case read, write, lock, standIn, work, resume, cancel, finish, suspend, stuck, loop, trap, option
  }

  let kind: Kind
  let strand: Int
  let isolation: String
  /// Offsets into the executable, innermost first.
  let frames: [UInt]
  /// A number for the variable or lock that it touched.
  var object: Int?
  /// The strand that it waits for.
  var other: Int?
  var detail: String?
  var isRacing: Bool = false

  init(_ kind: Kind, strand: Int, isolation: String, frames: [UInt]) {
    self.kind = kind
    self.strand = strand
    self.isolation = isolation
    self.frames = frames
  }

  var json: JSON {
    .object([
      "kind": .string(kind.rawValue), "strand": .integer(strand), "isolation": .string(isolation),
      "frames": .array(frames.map { .integer(Int($0)) }), "object": object.map(JSON.integer) ?? .null,
      "other": other.map(JSON.integer) ?? .null, "detail": JSON(detail), "isRacing": .bool(isRacing),
    ])
  }
}

/// Keeps the story of the one run that is shown. The search's own runs go without.
final class Recorder {
  private static let mostMarks: Int = 2000

  private var marks: [Mark] = []
  private var options: [Mark] = []
  private var spans: [JSON] = []
  private var names: [String: JSON] = [:]
  /// Holding the objects keeps their identities apart.
  private var objects: [ObjectIdentifier: (number: Int, object: AnyObject)] = [:]
  /// Where each strand was made, and where it last paused or suspended.
  private var starts: [Int: [UInt]] = [:]
  private var places: [Int: [UInt]] = [:]

  var json: JSON {
    let shown = marks.dropLast(Self.mostMarks).filter(\.isRacing) + marks.suffix(Self.mostMarks)
    return .object([
      "marks": .array(shown.map(\.json)), "options": .array(options.map(\.json)), "spans": .array(spans),
      "names": .object(names),
    ])
  }

  @discardableResult
  func note(_ kind: Mark.Kind, by strand: Strand, on object: AnyObject?) -> Mark {
    if let name = Task<Never, Never>.name { names["\(strand.id)"] = .string(name) }
    let number = object.map(number)
    // A loop over one variable is one mark.
    if let last = marks.last, marks.count > Self.mostMarks, (last.kind, last.strand) == (kind, strand.id),
      last.object == number
    {
      return last
    }
    let mark = add(kind, by: strand, at: here)
    mark.object = number
    if let lock = object as? Resource, lock.kind == .lock, lock.holder !== strand { mark.detail = "refused" }
    if let cell = object as? Cell, !cell.isAnnounced { mark.detail = "local" }
    return mark
  }

  func noteFinish(of strand: Strand) { add(.finish, by: strand, at: starts[strand.id] ?? []) }

  func noteStart(of strand: Strand) {
    // A task's own function is wrapped in thunks, so the line that made it says more.
    starts[strand.id] = here
    places[strand.id] = here
  }

  func notePause(of strand: Strand) {
    // Inside the standard library, the async callers are known only from the last await.
    if case let frames = here, !frames.isEmpty { places[strand.id] = frames }
  }

  /// Called at an await that may find its result ready, and so leave no trace in the task itself.
  func noteAwait(by strand: Strand, in context: UnsafeRawPointer, resumingAt address: UInt) {
    places[strand.id] = offsets([address] + Runtime.asyncBacktrace(from: context))
  }

  /// The strand is leaving its executor. `isInsideJob` if the explorer is making it, at the last await.
  func noteSuspension(of strand: Strand, isInsideJob: Bool = false) {
    let frames = isInsideJob ? places[strand.id] ?? [] : offsets(Runtime.asyncBacktrace(of: strand.task!))
    places[strand.id] = frames
    add(.suspend, by: strand, at: frames)
  }

  func noteSpan(
    _ label: String, lane: String, by strand: Strand, _ start: Int64, _ length: Int64, droppedFrames: Int = 0
  ) {
    guard spans.count < Self.mostMarks else { return }
    if lane != "waiting" { add(.work, by: strand, at: here).detail = "\(length / 1_000_000) ms" }
    spans.append(
      .object([
        "strand": .integer(strand.id), "lane": .string(lane), "label": .string(label), "start": .integer(Int(start)),
        "length": .integer(Int(length)), "droppedFrames": .integer(droppedFrames),
      ]))
  }

  func noteRace(_ first: Mark?, _ second: Mark?) {
    first?.isRacing = true
    second?.isRacing = true
    if let first, !marks.contains(where: { $0 === first }) { marks.insert(first, at: 0) }
  }

  func noteTrap(by strand: Strand, at address: UInt, frame: UInt) {
    let frames = offsets([address] + Fiber.backtrace(from: frame).map { $0 - 1 })
    add(.trap, by: strand, at: frames + (places[strand.id] ?? []))
  }

  func noteOptions(_ choices: [(strand: Strand, meaning: String?)]) {
    options = choices.map { strand, meaning in
      let resource = strand.operation?.resource
      let actor = resource?.kind == .actor ? resource : strand.actor
      let frames = places[strand.id] ?? []
      let mark = Mark(.option, strand: strand.id, isolation: actor?.name ?? "nonisolated", frames: frames)
      mark.detail = meaning ?? resource.map(Self.describe)
      return mark
    }
  }

  /// Says what each unfinished strand is waiting for.
  func noteEnd(of world: World, _ failure: FailureKind) {
    if failure == .livelock {
      for strand in world.strands where !strand.isFinished && !strand.isTimer && world.steps - strand.lastStep < 30 {
        add(.loop, by: strand, at: places[strand.id] ?? [])
      }
    }
    guard failure == .stuck else { return }
    // A strand that blocks its own thread ends the run at once, and the others are only behind it.
    let blocked = world.ending == nil ? world.strands.filter { !$0.isFinished && !$0.isTimer } : [world.running]
    for strand in blocked {
      let mark = add(.stuck, by: strand, at: places[strand.id] ?? [])
      switch (strand.operation?.resource, strand.wait) {
      case (let resource?, _): (mark.detail, mark.other) = ("\(resource.kind)", resource.holder?.id)
      case (_, .task(let awaited)): (mark.detail, mark.other) = ("task", awaited.id)
      case (_, .group(let group)):
        (mark.detail, mark.other) = ("group", world.strands.first { $0.group === group && !$0.isFinished }?.id)
      default: mark.detail = "continuation"
      }
    }
  }

  private static func describe(_ resource: Resource) -> String {
    switch resource.kind {
    case .actor: "takes a turn on \(resource.name)"
    case .lock: "takes the lock"
    case .stream: "uses the stream"
    case .semaphore: "uses the semaphore"
    case .atomic: "uses the atomic"
    case .standIn: "calls the stand-in"
    case .cancellation: "goes on"
    case .groupOrder: "finishes"
    }
  }

  @discardableResult
  private func add(_ kind: Mark.Kind, by strand: Strand, at frames: [UInt]) -> Mark {
    if marks.count == 4 * Self.mostMarks { marks.removeFirst(2 * Self.mostMarks) }
    let mark = Mark(kind, strand: strand.id, isolation: strand.actor?.name ?? "nonisolated", frames: frames)
    // What happens inside the standard library has no line of the user's.
    if !frames.isEmpty { marks.append(mark) }
    return mark
  }

  private func number(of object: AnyObject) -> Int {
    let key = ObjectIdentifier(object)
    if objects[key] == nil { objects[key] = (objects.count, object) }
    return objects[key]!.number
  }

  /// A return address belongs to the line after its call, so each is moved back into the call.
  private var here: [UInt] { offsets(Fiber.backtrace().map { $0 &- 1 }) }

  private func offsets(_ addresses: [UInt]) -> [UInt] {
    let image = Runtime.executable.addresses
    return addresses.filter(image.contains).map { $0 - image.lowerBound }
  }
}
