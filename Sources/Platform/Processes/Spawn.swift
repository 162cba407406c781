import Foundation

/// Starts shell scripts with `posix_spawn`. `Foundation.Process` would pass on a task's blocked signals.
///
/// The shell is there because `posix_spawn` cannot set limits. Scripts are constants, and take all data as arguments.
enum Spawn {
  #if os(Linux)
    private typealias Actions = posix_spawn_file_actions_t
    private typealias Attributes = posix_spawnattr_t
    /// `POSIX_SPAWN_SETSID`, which Glibc hides from Swift.
    private static let platformFlags: Int32 = 0x80
  #else
    private typealias Actions = posix_spawn_file_actions_t?
    private typealias Attributes = posix_spawnattr_t?
    private static let platformFlags: Int32 = POSIX_SPAWN_SETSID | POSIX_SPAWN_CLOEXEC_DEFAULT
  #endif

  /// Starts a new session with default signal handling, in which `streams` are descriptors 0 to 3. Nil is `/dev/null`.
  static func script(
    _ script: String, arguments: [String] = [], environment: [String: String] = [:], streams: [Int32?]
  ) throws(SpawnError) -> pid_t {
    #if os(Linux)
      var (actions, attributes) = (Actions(), Attributes())
    #else
      var (actions, attributes): (Actions, Attributes) = (nil, nil)
    #endif
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    for (target, source) in zip(Int32(0)..., streams) {
      if let source {
        posix_spawn_file_actions_adddup2(&actions, source, target)
      } else {
        posix_spawn_file_actions_addopen(&actions, target, "/dev/null", O_RDWR, 0)
      }
    }
    closeDescriptors(from: Int32(streams.count), in: &actions)

    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    var signals = sigset_t()
    sigemptyset(&signals)
    posix_spawnattr_setsigmask(&attributes, &signals)
    sigfillset(&signals)
    posix_spawnattr_setsigdefault(&attributes, &signals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | platformFlags))

    let command: [String] = ["sh", "-c", script, "sh"] + arguments
    let words = command.map(copy)
    let variables = environment.map { "\($0.key)=\($0.value)" }.sorted().map(copy)
    defer { for text in words + variables { free(text) } }
    var pid: pid_t = 0
    let code = posix_spawn(&pid, "/bin/sh", &actions, &attributes, words + [nil], variables + [nil])
    guard code == 0 else { throw SpawnError(code: code) }
    return pid
  }

  private static func copy(_ text: String) -> UnsafeMutablePointer<CChar>? { text.withCString { strdup($0) } }

  private static func closeDescriptors(from first: Int32, in actions: inout Actions) {
    #if os(Linux)
      // Looked up by name, and so cast, because only glibc 2.34 and later have it.
      typealias CloseFrom = @convention(c) (UnsafeMutableRawPointer, Int32) -> Int32
      if let symbol = dlsym(nil, "posix_spawn_file_actions_addclosefrom_np") {
        _ = unsafeBitCast(symbol, to: CloseFrom.self)(&actions, first)
      } else {
        for descriptor in first..<1024 { posix_spawn_file_actions_addclose(&actions, descriptor) }
      }
    #endif
  }

  /// Waits for a child to end, and returns its wait status.
  @discardableResult static func reap(_ pid: pid_t) -> Int32 {
    var status: Int32 = 0
    while waitpid(pid, &status, 0) < 0 && errno == EINTR {}
    return status
  }

  /// Whether a child has ended. It is left unreaped, so that its id cannot go to another process.
  static func hasEnded(_ pid: pid_t) -> Bool {
    var information = siginfo_t()
    guard waitid(P_PID, id_t(pid), &information, WEXITED | WNOHANG | WNOWAIT) == 0 else { return errno != EINTR }
    return information.si_signo != 0
  }
}
