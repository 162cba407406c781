import Foundation

/// Kills a child's process group if this process dies first, however it dies.
///
/// It is a shell that waits on a pipe, which the system closes when its only writer is gone.
struct Watchdog {
  private let lifeline: Channel
  private let pid: pid_t

  init() throws(SpawnError) {
    lifeline = try Channel()
    do {
      pid = try Spawn.script(
        #"read -r group || exit; read -r nothing; kill -s KILL -- "-$group""#, streams: [lifeline.reader, nil, nil])
    } catch {
      lifeline.closeBothEnds()
      throw error
    }
  }

  func watch(group: pid_t) {
    lifeline.send("\(group)\n")
  }

  func dismiss() {
    kill(pid, SIGKILL)
    Spawn.reap(pid)
    lifeline.closeBothEnds()
  }
}
