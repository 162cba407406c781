/// A way to silence the compiler or the checks. The raw value is the id in `allow` and in a diagnostic's `group`.
public enum Rule: String, Sendable, CaseIterable {
  case uncheckedSendable = "unchecked-sendable"
  case nonisolatedUnsafe = "nonisolated-unsafe"
  case preconcurrency
  case assumeIsolated = "assume-isolated"
  case dispatch
  case unsafe
  case sleep
  case yield
  case underscored
  case checkingLibrary = "checking-library"
  case exit

  /// Whether an exercise may allow it.
  public var isLiftable: Bool { self != .underscored && self != .checkingLibrary && self != .exit }

  /// Why the shortcut is no fix, and where to look instead.
  public var reason: String {
    switch self {
    case .uncheckedSendable:
      "It tells the compiler to take your word that the type is safe to share, and protects nothing. "
        + "Make the type safe, so that the compiler can prove it."
    case .nonisolatedUnsafe:
      "It turns off the compiler's check on this variable, and leaves the race in place. "
        + "Decide who owns the state, and isolate it there."
    case .preconcurrency:
      "It hides the diagnostic, or moves the check to run time, and changes nothing about where the code runs. "
        + "It is for code that you cannot change, and you can change this."
    case .assumeIsolated:
      "It does not move to the actor: it claims to be there already, and traps if that is wrong. "
        + "State the isolation, or await the actor, so that the compiler can check it."
    case .dispatch:
      "Queues and threads are outside the task tree, so cancellation does not reach them, and waiting for one "
        + "blocks a thread that other tasks need. Use tasks, actors and `await`."
    case .unsafe:
      "It steps around the checks that would show the bug, and leaves the bug. Use the checked form."
    case .sleep:
      "A sleep makes the bad order rarer, and a slow device brings it back. "
        + "Wait for the event that you need, not for time to pass."
    case .yield:
      "Yielding lets other tasks run, and promises nothing about which ones or how far they get. "
        + "Wait for the event that you need."
    case .underscored:
      "It reaches into the compiler or the runtime below the language's rules, where nothing is checked. "
        + "Every exercise can be solved in ordinary Swift."
    case .checkingLibrary:
      "That would change how your code is checked, not what it does. "
        + "Leave the checks and the stand-ins as they are, and give your own declarations other names."
    case .exit:
      "Ending the program stops the checks before they finish, so they prove nothing. Return or throw instead."
    }
  }
}
