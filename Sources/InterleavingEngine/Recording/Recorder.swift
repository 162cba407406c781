import InterleavingModel
import InterleavingWire

/// Keeps the story of the one run that is shown, with the place of each step as addresses.
final class Recorder: Witness {
  /// A mark that can still be found to race after it has been made.
  private final class Entry {
    var mark: Mark

    init(_ mark: Mark) { self.mark = mark }
  }

  /// Far more than a screen shows, and few enough that finding their lines stays quick.
  private static let mostMarks: Int = 2000

  private var entries: [Entry] = []
  private var run: RecordedRun = RecordedRun()
  /// Holding the objects keeps their identities apart.
  private var objects: [ObjectIdentifier: (number: Int, object: AnyObject)] = [:]
  /// Where each strand was made, and where it last paused or suspended.
  private var starts: [Int: [UInt]] = [:]
  private var places: [Int: [UInt]] = [:]

  var recording: RecordedRun {
    var run = run
    run.marks = (entries.dropLast(Self.mostMarks).filter(\.mark.isRacing) + entries.suffix(Self.mostMarks)).map(\.mark)
    return run
  }

  @discardableResult func note(_ action: Mark.Action, by strand: Strand, on object: AnyObject?) -> AnyObject {
    if let name = Task<Never, Never>.name { run.names[strand.id] = name }
    let number = object.map(number)
    // A loop over one variable is one mark.
    if let last = entries.last, entries.count > Self.mostMarks, last.mark.action == action,
      last.mark.strand == strand.id, last.mark.object == number
    {
      return last
    }
    let entry = add(action, by: strand, at: here)
    entry.mark.object = number
    if let cell = object as? Cell { entry.mark.isLocal = !cell.isAnnounced }
    return entry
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

  func noteSuspension(of strand: Strand, isInsideJob: Bool) {
    let frames =
      isInsideJob ? places[strand.id] ?? [] : offsets(strand.task.map { Runtime.asyncBacktrace(of: $0) } ?? [])
    places[strand.id] = frames
    add(.suspend, by: strand, at: frames)
  }

  func note(_ stretch: Stretch, by strand: Strand) {
    guard run.stretches.count < Self.mostMarks else { return }
    if stretch.lane != .waiting { add(.work(milliseconds: Int(stretch.length / 1_000_000)), by: strand, at: here) }
    run.stretches.append(stretch)
  }

  func noteRace(between first: AnyObject, and second: AnyObject) {
    guard let first = first as? Entry, let second = second as? Entry else { return }
    first.mark.isRacing = true
    second.mark.isRacing = true
    if !entries.contains(where: { $0 === first }) { entries.insert(first, at: 0) }
  }

  func noteTrap(by strand: Strand, at address: UInt, frame: UInt) {
    let frames = offsets([address] + Fiber.backtrace(from: frame).map { $0 - 1 })
    add(.trap, by: strand, at: frames + (places[strand.id] ?? []))
  }

  func noteOptions(_ options: [(strand: Strand, option: Option)]) {
    run.options = options.map { strand, option in
      let actor = option == .step(.actor) ? strand.operation?.resource : nil
      return Mark(
        .option(option), strand: strand.id, isolation: actor?.isolation ?? strand.isolation,
        frames: places[strand.id] ?? [])
    }
  }

  func noteInPlace(_ action: Mark.Action, of strand: Strand, other: Strand?) {
    add(action, by: strand, at: places[strand.id] ?? []).mark.other = other?.id
  }

  @discardableResult
  private func add(_ action: Mark.Action, by strand: Strand, at frames: [UInt]) -> Entry {
    if entries.count == 4 * Self.mostMarks { entries.removeFirst(2 * Self.mostMarks) }
    let entry = Entry(Mark(action, strand: strand.id, isolation: strand.isolation, frames: frames))
    // What happens inside the standard library has no line of the user's.
    if !frames.isEmpty { entries.append(entry) }
    return entry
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
