extension Explanation {
  /// Errors about which actor a declaration belongs to.
  static let isolation: [Explanation] = [
    Explanation(
      id: "global-variable", title: "A global or static variable has no owner",
      patterns: ["is nonisolated global shared mutable state"],
      group: "MutableGlobalVariable",
      meaning: """
        Any task on any thread can read and write a global or static `var`. Nothing stops two of them from doing \
        so at once.
        """,
      fixes: [
        "Make it a `let` if it never changes.",
        "Give it an owner: `@MainActor`, an actor, or a `Mutex` held in a `let`.",
      ],
      avoid: "`nonisolated(unsafe)`. It hides the error and guards nothing.",
      exercise: "global-state"),
    Explanation(
      id: "global-constant", title: "A global or static constant holds a mutable object",
      patterns: ["is not concurrency-safe because non-*may have shared mutable state"],
      meaning: """
        `let` fixes which object this is, but not what is inside it. Its type is not `Sendable`, so two tasks \
        could change it at once.
        """,
      fixes: [
        "Isolate the constant or its type, for example with `@MainActor`.",
        "Make the type `Sendable`, or make a new instance for each use.",
      ],
      avoid: "`nonisolated(unsafe)`. It hides the error and guards nothing.",
      exercise: "global-state"),
    Explanation(
      id: "isolated-conformance", title: "An isolated conformance is used away from its actor",
      patterns: ["isolated conformance of*cannot be used in", "isolated conformance of*cannot satisfy"],
      group: "IsolatedConformances",
      meaning: """
        The type conforms to this protocol only on its actor, because that is where its members run. Under \
        main-actor default isolation this happens to plain models too.
        """,
      fixes: [
        "Declare a type that is only data `nonisolated`, so that its conformances work anywhere.",
        "Use the conformance on that actor.",
      ],
      avoid: "Moving heavy work such as decoding onto the main actor. It compiles, and the screen freezes.",
      exercise: "nonisolated-models"),
    Explanation(
      id: "conformance-crosses", title: "An isolated member satisfies a nonisolated requirement",
      patterns: ["conformance of*crosses into", "cannot be used to satisfy nonisolated"],
      group: "ConformanceIsolation",
      meaning: """
        The protocol lets anyone call this requirement synchronously, from anywhere. Your implementation may run \
        only on its actor.
        """,
      fixes: [
        "For a main-actor type, isolate the conformance: `: @MainActor TheProtocol`.",
        "Make the member `nonisolated`, or make the requirement `async`.",
      ],
      avoid: """
        `@preconcurrency` on the conformance. It turns a compile error into a trap when the call comes from \
        elsewhere.
        """,
      exercise: "isolated-conformance"),
    Explanation(
      id: "override-isolation", title: "An override has another isolation than the original",
      patterns: ["has different actor isolation from"],
      meaning: """
        The superclass calls this member from wherever it likes, so an override cannot demand an actor. Main-actor \
        default isolation can add that demand without your writing it.
        """,
      fixes: [
        "Declare the subclass, or the override, `nonisolated`.",
        "Keep the state that it needs behind a `Mutex`.",
      ],
      avoid: "`MainActor.assumeIsolated` in the override. It traps when the framework calls from another thread.",
      exercise: "framework-subclass"),
    Explanation(
      id: "deinit-isolation", title: "A deinitializer touches isolated state",
      patterns: ["from nonisolated deinit"],
      meaning: """
        The last reference to an object can go away on any thread, so a plain `deinit` is not on the object's \
        actor. It cannot use a property whose type is not `Sendable`.
        """,
      fixes: [
        "Write `isolated deinit`, which runs on the actor.",
        "Clean up in a method that the owner calls.",
      ],
      avoid: "Starting a task that captures `self` from `deinit`. The object is gone before the task runs.",
      exercise: "isolated-deinit"),
    Explanation(
      id: "default-value", title: "A default value needs an actor that the initializer is not on",
      patterns: ["isolated default value in a"],
      meaning: """
        A property's default value is computed by the initializer. This value can be read only on an actor, and \
        the initializer does not run there.
        """,
      fixes: [
        "Isolate the type to the same actor.",
        "Pass the value in as an argument of the initializer.",
      ],
      avoid: "`MainActor.assumeIsolated`. It traps when the object is made anywhere else.",
      exercise: "explicit-main-actor"),
    Explanation(
      id: "loses-actor", title: "A function type drops its actor",
      patterns: ["loses global actor"],
      meaning: """
        This function may run only on its actor, but the type that you convert it to does not say so. Whoever \
        receives it could call it from anywhere.
        """,
      fixes: [
        "Keep the actor in the type: `@MainActor () -> Void`.",
        "Make the type `async`, so that a call can hop to the actor.",
      ],
      avoid: "`MainActor.assumeIsolated` in a wrapper. It traps when the call comes from another thread.",
      exercise: "dispatch-closure"),
    Explanation(
      id: "inout-across-await", title: "Isolated state is passed inout to an async call",
      patterns: ["cannot be passed 'inout' to 'async'"],
      meaning: """
        `inout` needs the property to itself until the call returns. An async call can suspend, and the actor \
        would let other code at the property meanwhile.
        """,
      fixes: [
        "Await the result first, then change the property with no `await` in between."
      ],
      avoid: """
        Copying the property, awaiting, and writing the copy back. That loses every change made during the wait.
        """,
      exercise: "interleaving"),
    Explanation(
      id: "isolated-from-closure", title: "A Sendable closure touches isolated state",
      patterns: ["actor-isolated*from a Sendable closure"],
      meaning: """
        A `@Sendable` closure does not inherit the actor of the code around it, and may be called on any thread. \
        It cannot touch that actor's state directly.
        """,
      fixes: [
        "Read the value before the closure, and capture the copy.",
        "Hop inside the closure, with `Task { @MainActor in ... }` or an `await`.",
      ],
      avoid: "`MainActor.assumeIsolated`. It traps unless the closure really is called on the main actor.",
      exercise: "callback-isolation"),
    Explanation(
      id: "isolated-needs-await", title: "A call into an actor has no await",
      patterns: [
        "actor-isolated*cannot be called from outside of the actor",
        "actor-isolated*cannot be accessed from outside of the actor",
      ],
      meaning: """
        This member belongs to an actor that your code is not on. You may have to wait for your turn there, and \
        Swift makes you mark that place.
        """,
      fixes: [
        "Add `await`, and remember that other code can run while you wait.",
        "Read the value in a caller that is on the actor, and pass it in.",
        "If the function uses none of the actor's state, declare it `nonisolated`.",
      ],
      avoid: """
        One `await` to check and another to act. They are two turns, so put both in one method of the actor.
        """,
      exercise: "await-main-state"),
    Explanation(
      id: "main-actor-state", title: "Main-actor state is used from code that is not on the main actor",
      patterns: [
        "main actor-isolated*can not be referenced from", "main actor-isolated*can not be mutated from",
        "key path to main actor-isolated",
      ],
      meaning: """
        This state belongs to the main actor, and only code on the main actor may touch it directly. The code that \
        uses it here could run anywhere.
        """,
      fixes: [
        "Put the code on the main actor: add `@MainActor`, or remove a stray `nonisolated`.",
        "If it must run elsewhere, pass the value in and return the result.",
      ],
      avoid: "`MainActor.assumeIsolated` or `nonisolated(unsafe)`. The first can trap and the second can race.",
      exercise: "default-isolation"),
    Explanation(
      id: "actor-state", title: "An actor's state is used from outside",
      patterns: ["actor-isolated*can not be referenced from", "actor-isolated*can not be mutated from"],
      meaning: """
        An actor's mutable state is touched only on that actor. From outside you can read it with `await`, but you \
        can never assign to it.
        """,
      fixes: [
        "Give the actor a method that does the whole operation, and `await` that.",
        "If a view must read the state synchronously, it belongs on the main actor instead.",
      ],
      avoid: "An awaited getter followed by an awaited setter. Another task can get in between them.",
      exercise: "actor-access"),
    Explanation(
      id: "main-actor-call", title: "A main-actor function is called synchronously from elsewhere",
      patterns: ["call to main actor-isolated*in a synchronous"],
      meaning: """
        This function runs only on the main actor, and its caller is not there. A synchronous caller has no way to \
        wait for the hop.
        """,
      fixes: [
        "Mark the caller `@MainActor`, or make it `async` and `await` the call.",
        "If the function needs no main-actor state, declare it `nonisolated`.",
      ],
      avoid: "Wrapping the call in a `Task` by reflex. It then runs later, after the lines below it.",
      exercise: "explicit-main-actor"),
    Explanation(
      id: "actor-call", title: "An actor's method is called synchronously from outside",
      patterns: ["call to*actor-isolated*in a synchronous"],
      group: "ActorIsolatedCall",
      meaning: "A call into an actor may have to wait for its turn. A synchronous function cannot wait.",
      fixes: [
        "Make the caller `async`, and `await` the call.",
        "Declare the method `nonisolated` if it uses only constants, or use a `Mutex` in place of the actor.",
      ],
      avoid: "Blocking on a semaphore until a task has made the call. That can starve the pool and hang.",
      exercise: "nonisolated-members"),
    Explanation(
      id: "nonisolated-variable", title: "A mutable property is marked nonisolated",
      patterns: ["'nonisolated' cannot be applied to mutable stored properties"],
      meaning: """
        `nonisolated` lets any thread use a member at any time. For a stored `var`, that would be a data race.
        """,
      fixes: [
        "Make it a `let` of a `Sendable` type.",
        "Leave it isolated and `await` it, or keep the value in a `Mutex`.",
      ],
      avoid: "`nonisolated(unsafe)`. It hides the error and guards nothing.",
      exercise: "nonisolated-members"),
  ]
}
