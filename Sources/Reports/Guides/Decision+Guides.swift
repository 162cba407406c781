extension Decision {
  public static let guides: Decision = .question(
    "What do you want to decide?",
    [
      Answer("Do I need concurrency?", then: need),
      Answer("Which isolation?", then: isolation),
      Answer("What does this error want?", then: errors),
    ])

  private static let need: Decision = .question(
    "What do you see when you run and profile the app?",
    [
      Answer(
        "It is responsive",
        "Stay on one thread. Main-actor code needs no locks, no `Sendable` and no `await`.",
        exercise: "premature-concurrency"),
      Answer(
        "It freezes while it waits for a network or a disk",
        "Make the waiting `async`. The main actor is free during an `await`, and your code stays on it.",
        exercise: "blocking-load"),
      Answer(
        "It freezes while the main actor computes",
        "Move that one function off with `@concurrent`. Pass it values, and return a value.",
        exercise: "decode-off-main"),
      Answer(
        "Background tasks keep hopping to the main actor for state",
        "Move that state into an actor of its own. Leave what the screen reads on the main actor.",
        exercise: "network-manager"),
    ])

  private static let isolation: Decision = .question(
    "What does the type hold?",
    [
      Answer(
        "State that the screen shows",
        "Put it on the main actor, where a view can read it synchronously.",
        exercise: "view-model-is-not-an-actor"),
      Answer(
        "No mutable state",
        "Make it a `Sendable` value with no actor. Under main-actor default isolation, write `nonisolated`.",
        exercise: "sendable-values"),
      Answer("Other mutable state", then: sharing),
    ])

  private static let sharing: Decision = .question(
    "Who uses that state?",
    [
      Answer(
        "One owner, and it is never shared",
        "Use a plain class that is not `Sendable`. The compiler then keeps it in one place at a time.",
        exercise: "choose-isolation"),
      Answer(
        "Several tasks, and some cannot `await`",
        "Use a final `Sendable` class with a `Mutex`, and do each whole operation in one `withLock`.",
        exercise: "mutex"),
      Answer(
        "Several tasks, and all can `await`",
        "Use an actor. Check and act with no `await` in between.",
        exercise: "first-actor"),
    ])
}
