import Foundation

/// Drains one child's streams and holds it to its limits, blocking until it has ended.
struct Supervisor {
  private struct Stream {
    /// Negative once the stream has ended, which makes `poll` skip it.
    var descriptor: Int32
    var capacity: Int
    var bytes: [UInt8] = []
    /// A full stream is left unread, so that its writer comes to rest at the line that was writing.
    var isFull: Bool = false
  }

  /// macOS refuses a data limit, and a lower limit may already be in force, so failures to set one are ignored.
  private static let launcher: String = """
    { ulimit -c 0; ulimit -S -t "$1"; ulimit -H -t "$2"; ulimit -d "$3"; } 2>/dev/null
    cd "$4" && shift 4 && exec "$@"
    """
  private static let tick: Duration = .milliseconds(100)
  private static let ticksPerSecond: Int = 10
  private static let recordStream: Int = 2

  private let limits: ProcessLimits
  private let isSandboxed: Bool
  private let onRecord: (@Sendable ([UInt8]) -> Void)?
  private let cancellation: Int32
  private let watchdog: Watchdog
  private let session: Session
  private var streams: [Stream]
  private var buffer: [UInt8] = [UInt8](repeating: 0, count: 1 << 16)
  /// Where the first record that `onRecord` has not heard begins.
  private var unheard: Int = 0
  private var exceeded: ProcessOutcome.Limit?
  // Counting ticks, not reading a clock, leaves out time for which this process or the machine was suspended.
  private var ticks: Int = 0
  private var idleTicks: Int = 0
  private var ticksOverLimit: Int = 0
  private var hasWarned: Bool = false

  init(starting subprocess: Subprocess, cancellation: Int32) throws(SpawnError) {
    limits = subprocess.limits
    isSandboxed = subprocess.sandbox != nil
    onRecord = subprocess.onRecord
    self.cancellation = cancellation
    watchdog = try Watchdog()
    let settings = [limits.cpuSeconds, limits.totalCPUSeconds, limits.memoryBytes / 1024].map(String.init)
    let confinement = subprocess.sandbox?.command(in: subprocess.directory) ?? []
    var channels: [Channel] = []
    do throws(SpawnError) {
      for _ in 1...3 { channels.append(try Channel()) }
      session = Session(
        leader: try Spawn.script(
          Self.launcher,
          arguments: settings + [subprocess.directory] + confinement + [subprocess.executable] + subprocess.arguments,
          environment: subprocess.environment, streams: [nil] + channels.map(\.writer)))
    } catch {
      for channel in channels { channel.closeBothEnds() }
      watchdog.dismiss()
      throw error
    }
    watchdog.watch(group: session.leader)
    for channel in channels { close(channel.writer) }
    streams = zip(channels, [limits.outputBytes, limits.outputBytes, limits.recordBytes]).map {
      Stream(descriptor: $0.reader, capacity: $1)
    }
  }

  mutating func finish() -> ProcessOutcome {
    var lastTick = ContinuousClock.now
    var waitsWithNoStream: Int32 = 0
    while !Spawn.hasEnded(session.leader), ticksOverLimit < Self.ticksPerSecond {
      // The streams close just before the process ends, so look again soon.
      if streams.allSatisfy({ $0.descriptor < 0 }) { waitsWithNoStream = min(waitsWithNoStream + 1, 100) }
      if drain(waiting: waitsWithNoStream > 0 ? waitsWithNoStream : 100).isCancelled { break }
      if ContinuousClock.now - lastTick >= Self.tick {
        lastTick = .now
        enforceLimits()
      }
    }
    session.killAll()
    // A pipe holds little, so this ends even if something that escaped the session still writes.
    for _ in 1...64 { guard drain(waiting: 0).didRead else { break } }
    for stream in streams where stream.descriptor >= 0 { close(stream.descriptor) }
    watchdog.dismiss()
    return ProcessOutcome(
      ending: ending(status: Spawn.reap(session.leader)), output: streams[0].bytes, errors: streams[1].bytes,
      records: streams[Self.recordStream].bytes)
  }

  private mutating func drain(waiting milliseconds: Int32) -> (didRead: Bool, isCancelled: Bool) {
    var requests = (streams.map { $0.isFull ? -1 : $0.descriptor } + [cancellation]).map {
      pollfd(fd: $0, events: Int16(POLLIN), revents: 0)
    }
    guard poll(&requests, nfds_t(requests.count), milliseconds) > 0 else { return (false, false) }
    var didRead = false
    for index in streams.indices where requests[index].revents != 0 {
      let count = read(streams[index].descriptor, &buffer, 1 << 16)
      if count > 0 {
        didRead = true
        let room = streams[index].capacity - streams[index].bytes.count
        streams[index].bytes += buffer[..<min(count, room)]
        streams[index].isFull = count > room
        if count > room { stop(for: .output) }
        if index == Self.recordStream {
          idleTicks = 0
          announceRecords(endingInLast: min(count, room))
        }
      } else if count == 0 || errno != EINTR {
        close(streams[index].descriptor)
        streams[index].descriptor = -1
      }
    }
    return (didRead, requests[streams.count].revents != 0)
  }

  private mutating func announceRecords(endingInLast count: Int) {
    guard let onRecord else { return }
    let bytes = streams[Self.recordStream].bytes
    for end in bytes.indices.suffix(count) where bytes[end] == UInt8(ascii: "\n") {
      if end > unheard { onRecord(Array(bytes[unheard..<end])) }
      unheard = end + 1
    }
  }

  private mutating func enforceLimits() {
    let activity = session.activity
    ticks += 1
    if !activity.isBusy { idleTicks += 1 }
    // A warned program gets its moment however long it has to wait for a processor.
    if exceeded != nil, !activity.isBusy || ticks % 4 == 0 { ticksOverLimit += 1 }
    if activity.residentBytes > limits.memoryBytes { stop(for: .memory) }
    if idleTicks >= limits.idleSeconds * Self.ticksPerSecond { stop(for: .idle) }
    if ticks >= limits.wallSeconds * Self.ticksPerSecond { stop(for: .wall) }
    if exceeded != nil, !hasWarned, exceeded != .output || !activity.isBusy || ticksOverLimit >= 3 { warn() }
  }

  private mutating func stop(for limit: ProcessOutcome.Limit) {
    guard exceeded == nil else { return }
    exceeded = limit
    if !limits.warnsFirst { session.killAll() }
  }

  private mutating func warn() {
    hasWarned = true
    // A sandbox's leader is bubblewrap, whose death would take the program with it.
    let programs = isSandboxed ? session.members.filter { $0 != session.leader } : [session.leader]
    for program in programs { kill(Session.recipient(of: SIGXCPU, in: program), SIGXCPU) }
  }

  private func ending(status: Int32) -> ProcessOutcome.Ending {
    if let exceeded { return .exceeded(exceeded) }
    let code = (status >> 8) & 0xff
    // Bubblewrap reports a signal as a shell does.
    let signal = isSandboxed && code > 128 ? code - 128 : status & 0x7f
    if signal == 0 { return .exited(code) }
    return signal == SIGXCPU ? .exceeded(.cpu) : .signalled(signal)
  }
}
