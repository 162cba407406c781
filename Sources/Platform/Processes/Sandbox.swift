import Foundation

/// Confinement by bubblewrap: no network, no other processes, and no files but the system's and those listed.
public struct Sandbox: Sendable {
  private static let systemPaths: [String] = [
    "/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache", "/etc/localtime",
  ]
  private static let temporaryBytes: Int = 64 << 20

  private let bubblewrap: String
  public var readable: [String] = []
  public var writable: [String] = []

  /// Nil where bubblewrap is not installed.
  public init?(environment: [String: String]) {
    guard let path = HostSystem.executable(named: "bwrap", environment: environment) else { return nil }
    bubblewrap = path
  }

  /// Why programs cannot be confined on this machine and what to do about it, or nil when they can.
  public static func problem(environment: [String: String]) async -> String? {
    guard HostSystem.isLinux else {
      return "it needs bubblewrap, which only Linux has. Use a container or virtual machine."
    }
    guard let sandbox = Sandbox(environment: environment) else {
      return "bubblewrap is not installed. Install it, as with `apt install bubblewrap`."
    }
    let outcome = try? await Subprocess(executable: "/bin/sh", arguments: ["-c", ":"], sandbox: sandbox).run()
    if outcome?.succeeded == true { return nil }
    let reason = outcome?.errorText.trimmingCharacters(in: .whitespacesAndNewlines) ?? ""
    return "bubblewrap does not work here (\(reason)). It needs unprivileged user namespaces."
  }

  /// The words that go before a program to confine it.
  func command(in directory: String) -> [String] {
    var words = [bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
    words += ["--proc", "/proc", "--dev", "/dev", "--size", "\(Self.temporaryBytes)", "--tmpfs", "/tmp"]
    for path in Self.systemPaths { words += ["--ro-bind-try", path, path] }
    for path in readable { words += ["--ro-bind", path, path] }
    for path in writable { words += ["--bind", path, path] }
    // These two are held in memory, with no limit on their size.
    return words + ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", directory, "--"]
  }
}
