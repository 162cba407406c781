extension Explanation {
  /// Errors about which types are safe to share.
  static let sendable: [Explanation] = [
    Explanation(
      id: "mutex-declaration", title: "A mutex is not a constant of a class",
      patterns: ["type 'Mutex*must be declared with a 'let'", "has non-Copyable type 'Mutex"],
      meaning: """
        A `Mutex` works only while everyone uses the very same one, so it cannot be replaced or copied. What \
        changes is the value inside it.
        """,
      fixes: [
        "Hold it in a `let` of a final class, and change its value inside `withLock`."
      ],
      avoid: "Dropping the mutex for `@unchecked Sendable`. Nothing then guards the value.",
      exercise: "mutex"),
    Explanation(
      id: "mutable-sendable-class", title: "A Sendable class has a variable",
      patterns: ["of 'Sendable'-conforming*class*is mutable"],
      meaning: """
        Every task that holds an instance of a class shares the same one. With a stored `var`, two of them could \
        write it at once.
        """,
      fixes: [
        "Make the property a `let`, or make the type a struct.",
        "If it must change and be shared, use an actor, `@MainActor` or a `Mutex`.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "immutable-class"),
    Explanation(
      id: "non-sendable-member", title: "A Sendable type holds something that is not",
      patterns: ["of 'Sendable'-conforming*non-Sendable type"],
      meaning: """
        A type is safe to share only if all that it holds is. Copying a struct or an enum copies a reference \
        inside it, but not the object behind that reference.
        """,
      fixes: [
        "Make the member's type a value, or make it `Sendable` too.",
        "Hold plain data or an identifier, and build the object where it is used.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "hidden-reference"),
    Explanation(
      id: "non-final-class", title: "A Sendable class is not final",
      patterns: ["non-final class*cannot conform to*'Sendable'"],
      meaning: """
        The compiler can check this class, but not the subclasses that it might have. Any of them could add \
        mutable state.
        """,
      fixes: [
        "Mark the class `final`, or make it a struct.",
        "Isolate it to a global actor, which covers its subclasses too.",
      ],
      avoid: "`@unchecked Sendable`. Every subclass inherits a promise that nobody checks.",
      exercise: "immutable-class"),
    Explanation(
      id: "captured-variable", title: "A concurrent closure captures a variable",
      patterns: ["captured var*in concurrently-executing code"],
      meaning: """
        A closure shares a captured `var` with the code around it. This closure may run at the same time as that \
        code, or as another call of itself.
        """,
      fixes: [
        "To read it, capture a copy: `[value]`.",
        "To change it, return results and combine them in one place, or use a `Mutex` or an actor.",
      ],
      avoid: "Boxing the variable in an `@unchecked Sendable` class. Updates are still lost.",
      exercise: "ordered-results"),
    Explanation(
      id: "non-sendable-capture", title: "A Sendable closure captures something that is not",
      patterns: ["capture of*with non-Sendable type"],
      group: "SendableClosureCaptures",
      meaning: """
        A `@Sendable` closure can be called from any thread, even from several at once. Everything that it \
        captures must be safe to share.
        """,
      fixes: [
        "Copy the `Sendable` values that it needs, and capture those.",
        "Isolate the captured type to an actor, which makes it `Sendable`.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "dispatch-closure"),
    Explanation(
      id: "non-sendable-function", title: "A plain closure is used as a Sendable one",
      patterns: ["non-Sendable parameter*'@Sendable' closure", "converting non-Sendable function value"],
      meaning: """
        A closure whose type is not `@Sendable` may have captured anything. It cannot be handed to code that may \
        call it from another thread.
        """,
      fixes: [
        "Add `@Sendable` to the type where the closure comes in, so that its captures are checked.",
        "Add `@MainActor` to the type if it should always run there.",
      ],
      avoid: "`unsafeBitCast`, or an unchecked wrapper. The captures are still shared.",
      exercise: "dispatch-closure"),
    Explanation(
      id: "leaves-its-actor", title: "A non-Sendable value is taken out of an actor",
      patterns: [
        "non-Sendable*can not be returned from", "non-Sendable*cannot exit", "non-Sendable*cannot be sent from",
        "non-Sendable*cannot cross",
      ],
      meaning: """
        The actor may still hold this object, and its type is not `Sendable`. The caller and the actor could then \
        use it at the same time.
        """,
      fixes: [
        "Return a `Sendable` snapshot, or an identifier.",
        "If the actor makes the value fresh and keeps no reference, return it as `sending`.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "fetch-snapshots"),
    Explanation(
      id: "not-sendable", title: "A type must be Sendable and is not",
      patterns: ["type*does not conform to the 'Sendable' protocol"],
      meaning: """
        This value will be shared between tasks, so its type must be safe to share. A class never is unless it \
        says so or has an actor, and nor is a public struct or enum.
        """,
      fixes: [
        "Use a struct or an enum of `Sendable` members, and declare `Sendable` if it is public.",
        "For a class, make it final with only constants and declare `Sendable`, or give it an actor.",
      ],
      avoid: "`@unchecked Sendable`. It turns the check off and leaves the race in.",
      exercise: "sendable-values"),
  ]
}
