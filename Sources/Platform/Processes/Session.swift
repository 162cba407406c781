import Foundation

/// A child and all that it started. A process group is too narrow: `swiftc` gives each job its own.
struct Session {
  struct Activity {
    /// Whether a thread is running, or waiting only for a processor or the disk.
    var isBusy: Bool = false
    var residentBytes: Int = 0
  }

  /// Must stay unreaped while this value is in use, so that the id names no one else's session.
  let leader: pid_t

  var members: [pid_t] { Self.allProcesses().filter { getsid($0) == leader } }

  var activity: Activity {
    members.map(Self.activity(of:)).reduce(into: Activity()) { total, process in
      total.isBusy = total.isBusy || process.isBusy
      total.residentBytes += process.residentBytes
    }
  }

  func killAll() {
    kill(-leader, SIGKILL)
    for member in members { kill(member, SIGKILL) }
  }

  #if os(Linux)
    private static func allProcesses() -> [pid_t] { numberedEntries(of: "/proc") }

    private static func activity(of process: pid_t) -> Activity {
      let isBusy = numberedEntries(of: "/proc/\(process)/task").contains { thread in
        // The state follows the name, which is in parentheses and may hold anything.
        let status = firstBytes(of: "/proc/\(process)/task/\(thread)/stat")
        let state = status.lastIndex(of: UInt8(ascii: ")")).flatMap { status.dropFirst($0 + 2).first }
        return state == UInt8(ascii: "R") || state == UInt8(ascii: "D")
      }
      let sizes = String(decoding: firstBytes(of: "/proc/\(process)/statm"), as: UTF8.self).split(separator: " ")
      let pages = sizes.dropFirst().first.flatMap { Int($0) } ?? 0
      return Activity(isBusy: isBusy, residentBytes: pages * sysconf(Int32(_SC_PAGESIZE)))
    }

    /// The id to send `signal` to, so that its handler runs where the work is. Dispatch's threads block signals, so
    /// one beside the main thread that takes this one has asked for it. Linux prefers the thread that `kill` names.
    static func recipient(of signal: Int32, in process: pid_t) -> pid_t {
      numberedEntries(of: "/proc/\(process)/task").first { thread in
        let status = firstBytes(of: "/proc/\(process)/task/\(thread)/status", count: 4096)
        let line = String(decoding: status, as: UTF8.self).split(separator: "\n").first { $0.hasPrefix("SigBlk:") }
        let blocked = line.flatMap { UInt64($0.suffix(16), radix: 16) } ?? .max
        return thread != process && (blocked >> (signal - 1)) & 1 == 0
      } ?? process
    }

    private static func numberedEntries(of folder: String) -> [pid_t] {
      guard let stream = opendir(folder) else { return [] }
      defer { closedir(stream) }
      var numbers: [pid_t] = []
      while let entry = readdir(stream) {
        // The name is a C array of no fixed length, so it is read in place.
        let name = UnsafeRawPointer(entry) + MemoryLayout<dirent>.offset(of: \.d_name)!
        let number = atoi(name.assumingMemoryBound(to: CChar.self))
        if number > 0 { numbers.append(number) }
      }
      return numbers
    }

    private static func firstBytes(of path: String, count wanted: Int = 128) -> [UInt8] {
      let descriptor = open(path, O_RDONLY | O_CLOEXEC)
      guard descriptor >= 0 else { return [] }
      defer { close(descriptor) }
      var bytes = [UInt8](repeating: 0, count: wanted)
      let count = read(descriptor, &bytes, wanted)
      return Array(bytes.prefix(max(count, 0)))
    }
  #else
    static func recipient(of signal: Int32, in process: pid_t) -> pid_t { process }

    private static func allProcesses() -> [pid_t] {
      var processes = [pid_t](repeating: 0, count: Int(proc_listallpids(nil, 0)) + 64)
      let count = proc_listallpids(&processes, Int32(processes.count * MemoryLayout<pid_t>.size))
      return processes.prefix(Int(max(count, 0))).filter { $0 > 0 }
    }

    private static func activity(of process: pid_t) -> Activity {
      var task = proc_taskinfo()
      let size = Int32(MemoryLayout<proc_taskinfo>.size)
      guard proc_pidinfo(process, PROC_PIDTASKINFO, 0, &task, size) == size else { return Activity() }
      return Activity(isBusy: task.pti_numrunning > 0, residentBytes: Int(task.pti_resident_size))
    }
  #endif
}
