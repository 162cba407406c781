import Dispatch
import Synchronization

#if canImport(Darwin)
  import Darwin
#else
  @preconcurrency import Glibc
#endif

/// What both engines ask of the operating system. The Darwin side is untested.
enum System {
  private static let mainQueueKey: DispatchSpecificKey<Bool> = {
    let key = DispatchSpecificKey<Bool>()
    DispatchQueue.main.setSpecific(key: key, value: true)
    return key
  }()
  /// Standard output, while it is muted.
  private static let savedOutput: Mutex<Int32?> = Mutex(nil)

  /// `Thread.isMainThread` is no guide: on Linux the main queue is served by an ordinary thread.
  static var isOnMainQueue: Bool { DispatchQueue.getSpecific(key: mainQueueKey) ?? false }

  static var processorTime: Duration { .microseconds(clock()) }

  static func serveMainQueue() -> Never { dispatchMain() }

  static func environment(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

  /// A crash would lose whatever is in the buffer.
  static func unbufferOutput() { setvbuf(stdout, nil, _IONBF, 0) }

  static func exit(_ status: Int32) -> Never { _exit(status) }

  static func pause(microseconds: Int) { usleep(useconds_t(microseconds)) }

  static func write(_ bytes: [UInt8], to descriptor: Int32) {
    var rest = bytes[...]
    while !rest.isEmpty {
      let written = rest.withUnsafeBytes { writeSome(descriptor, $0) }
      if written < 0, errno == EINTR { continue }
      guard written > 0 else { return }
      rest = rest.dropFirst(written)
    }
  }

  static func muteOutput() {
    savedOutput.withLock { $0 = dup(1) }
    let sink = open("/dev/null", O_WRONLY)
    dup2(sink, 1)
    close(sink)
  }

  static func unmuteOutput() {
    guard let saved = savedOutput.withLock({ $0.take() }) else { return }
    dup2(saved, 1)
    close(saved)
  }

  /// A copy that is never freed.
  static func cString(_ bytes: ArraySlice<UInt8>) -> UnsafePointer<CChar> {
    UnsafePointer(strdup(String(decoding: bytes, as: UTF8.self)))
  }

  /// How many of this process's threads are running or want to, the caller included. A thread that waits for a
  /// core counts, so a busy machine does not make the process look idle.
  static func runnableThreads() -> Int {
    #if canImport(Darwin)
      var threads: thread_act_array_t?
      var count: mach_msg_type_number_t = 0
      guard task_threads(mach_task_self_, &threads, &count) == KERN_SUCCESS, let threads else { return 1 }
      defer {
        let size = vm_size_t(Int(count) * MemoryLayout<thread_t>.stride)
        vm_deallocate(mach_task_self_, vm_address_t(UInt(bitPattern: threads)), size)
      }
      return (0..<Int(count)).count { index in
        defer { mach_port_deallocate(mach_task_self_, threads[index]) }
        var info = thread_basic_info()
        var size = mach_msg_type_number_t(MemoryLayout<thread_basic_info>.size / MemoryLayout<integer_t>.size)
        let status = withUnsafeMutableBytes(of: &info) {
          let fields = $0.baseAddress!.assumingMemoryBound(to: integer_t.self)
          return thread_info(threads[index], thread_flavor_t(THREAD_BASIC_INFO), fields, &size)
        }
        return status == KERN_SUCCESS && info.run_state == TH_STATE_RUNNING
      }
    #else
      guard let folder = opendir("/proc/self/task") else { return 1 }
      defer { closedir(folder) }
      var count = 0
      var status = [UInt8](repeating: 0, count: 64)
      while let entry = readdir(folder) {
        let name = withUnsafeBytes(of: &entry.pointee.d_name) { bytes in
          String(decoding: bytes.prefix { $0 != 0 }, as: UTF8.self)
        }
        guard Int(name) != nil else { continue }
        let file = open("/proc/self/task/\(name)/stat", O_RDONLY)
        guard file >= 0 else { continue }
        defer { close(file) }
        // The line reads "id (name) state ...".
        guard read(file, &status, status.count) == status.count, let end = status.lastIndex(of: UInt8(ascii: ")"))
        else { continue }
        if "RD".utf8.contains(status[end + 2]) { count += 1 }
      }
      return count
    #endif
  }
}

private func writeSome(_ descriptor: Int32, _ bytes: UnsafeRawBufferPointer) -> Int {
  write(descriptor, bytes.baseAddress, bytes.count)
}
