extension Explanation {
  /// Errors from region isolation, which follows a value that is not `Sendable` as it crosses.
  static let sending: [Explanation] = [
    Explanation(
      id: "use-after-send", title: "A value is used after it was sent",
      patterns: ["risks causing*access can happen concurrently"],
      meaning: """
        You hand a value that is not `Sendable` to another task or actor, and then use it again. Both sides could \
        touch it at the same moment.
        """,
      fixes: [
        "Finish with the value first, and send it last.",
        "Send a copy, or a `Sendable` value that holds what the other side needs.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "finish-then-send"),
    Explanation(
      id: "captured-by-actor-task", title: "A task on an actor captures what the caller still has",
      patterns: ["is captured by a*isolated closure"],
      meaning: """
        The closure runs on an actor, but it captures a value that is not `Sendable` and still belongs to the code \
        around it. That code may go on using the value while the closure runs.
        """,
      fixes: [
        "Copy the `Sendable` parts into constants first, and capture only those.",
        "If the value is `self` and it belongs on that actor, isolate its type there.",
      ],
      avoid: """
        `nonisolated(unsafe) let copy = value`. It copies the reference, so both sides still share the object.
        """,
      exercise: "delegate-capture"),
    Explanation(
      id: "leaves-its-caller", title: "An async call takes an actor's value off the actor",
      patterns: ["sending*actor-isolated*to nonisolated*risks causing data races"],
      meaning: """
        The function you call does not run on your actor, and it is given a value that is not `Sendable`. While it \
        runs, your actor is free to use that same value.
        """,
      fixes: [
        "Declare the function `nonisolated(nonsending)`, so that it stays with its caller.",
        "If it must leave the actor, pass it `Sendable` data.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "caller-isolation"),
    Explanation(
      id: "sending-closure", title: "A task captures state that other code can reach",
      patterns: ["passing closure as a 'sending' parameter"],
      group: "SendingClosureRisksDataRace",
      meaning: """
        A new task runs at the same time as the code that made it. This one captures a variable or an object that \
        is not `Sendable`, and that the surrounding code can still reach.
        """,
      fixes: [
        "Capture only `Sendable` constants, and have the task return its result.",
        "Put the shared state on an actor, or start the task from the actor that owns it.",
      ],
      avoid: "Swapping `Task` for `Task.detached`. It inherits no actor, so it can share even less.",
      exercise: "delegate-capture"),
    Explanation(
      id: "mutex-contents", title: "A mutex is given a value that is reachable from outside",
      patterns: ["'inout sending' parameter"],
      meaning: """
        What a `Mutex` guards must be reachable only through its lock. This closure leaves it holding a value that \
        is not `Sendable`, and that other code can still reach.
        """,
      fixes: [
        "Store `Sendable` values in the mutex.",
        "Create the value inside `withLock`, and keep no other reference to it.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "mutex"),
    Explanation(
      id: "sending-value", title: "A value crosses while its owner still has it",
      patterns: ["sending*risks causing data races"],
      group: "SendingRisksDataRace",
      meaning: """
        A value that is not `Sendable` may cross to another task or actor only if the sender lets go of it for \
        good. The compiler cannot see that here: a caller, an actor or a later line can still reach it.
        """,
      fixes: [
        "Send a `Sendable` value instead: a struct of plain data, or an identifier.",
        "Make the value fresh, or take it as a `sending` parameter, and do not use it afterwards.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "sending-parameters"),
  ]
}
