extension Explanation {
  /// Errors about suspending and blocking, and the two reports of a misused continuation.
  static let async: [Explanation] = [
    Explanation(
      id: "async-in-sync", title: "A synchronous function makes an async call",
      patterns: ["in a function that does not support concurrency"],
      meaning: """
        An async call can suspend, and only an `async` function can be suspended. This function is synchronous.
        """,
      fixes: [
        "Mark the function `async`, and `await` it in its callers.",
        "In an event handler, whose signature is fixed, start a `Task`.",
      ],
      avoid: "Blocking on a semaphore until the result arrives. That freezes the thread, and can hang for good.",
      exercise: "first-await"),
    Explanation(
      id: "missing-await", title: "An async expression has no await",
      patterns: ["is 'async' but is not marked with 'await'"],
      meaning: """
        This expression can suspend, and other code can run before it goes on. Swift makes you mark each such \
        place.
        """,
      fixes: [
        "Add `await`, and check again afterwards whatever you had read before it."
      ],
      avoid: "Wrapping it in a `Task`. It still needs `await` there, and the lines below no longer wait for it.",
      exercise: "first-await"),
    Explanation(
      id: "async-closure", title: "An async closure is passed where a synchronous one is needed",
      patterns: ["to parameter expecting synchronous function type", "invalid conversion from 'async' function"],
      meaning: """
        An `await` inside a closure makes the closure async. The function that takes it, such as `map` or \
        `withLock`, cannot suspend.
        """,
      fixes: [
        "Await before or after the closure, or use a `for` loop or a task group.",
        "If the function is yours, let it take an `async` closure.",
      ],
      avoid: """
        A `Task` inside the closure. Nothing waits for it, and it runs outside any lock that the closure held.
        """,
      exercise: "lock-across-await"),
    Explanation(
      id: "await-in-defer", title: "A defer block awaits",
      patterns: ["cannot occur in a defer body"],
      meaning: "A `defer` block runs synchronously as its scope ends. It cannot suspend.",
      fixes: [
        "Await the clean-up on both paths: after the work, and in a `catch` that throws again.",
        "Keep the state to reset on your own actor, so that the clean-up needs no `await`.",
      ],
      avoid: "`defer { Task { ... } }`. The function returns before the clean-up has happened.",
      exercise: "loading-flag"),
    Explanation(
      id: "concurrent-not-async", title: "A synchronous function is marked @concurrent",
      patterns: ["cannot use @concurrent on non-async"],
      meaning: """
        `@concurrent` moves a call off its caller's actor, and the caller waits for that with `await`. A \
        synchronous function always runs where it is called.
        """,
      fixes: [
        "Make the function `async` if the work is heavy.",
        "Remove `@concurrent` if the work is light.",
      ],
      avoid: "`nonisolated` in its place. A synchronous function still runs on its caller's thread.",
      exercise: "decode-off-main"),
    Explanation(
      id: "lock-in-async", title: "A lock is taken by hand in async code",
      patterns: ["lock' is unavailable from asynchronous contexts"],
      meaning: """
        A task can resume on another thread after an `await`, and a lock must be released by the thread that took \
        it. Any task that wants the lock meanwhile blocks a thread of the pool.
        """,
      fixes: [
        "Use `withLock`, and keep every `await` outside it.",
        "Move the state into an actor.",
      ],
      avoid: """
        Hiding `lock()` and `unlock()` in synchronous helpers. The lock is still held across the suspension.
        """,
      exercise: "lock-across-await"),
    Explanation(
      id: "blocking-in-async", title: "Async code calls something that blocks its thread",
      patterns: ["is unavailable from asynchronous contexts"],
      meaning: """
        This call blocks its thread, or relies on staying on one thread. Tasks share a few threads, and can change \
        thread at each `await`.
        """,
      fixes: [
        "Use the form that suspends, such as `Task.sleep(for:)`.",
        "Wrap a callback in a checked continuation, and await that.",
      ],
      avoid: "Hiding the call in a synchronous helper. The compiler goes quiet, and the thread is still blocked.",
      exercise: "semaphore-wait"),
    Explanation(
      id: "continuation-leaked", title: "A continuation is never resumed",
      patterns: ["leaked its continuation"],
      meaning: """
        A continuation was thrown away without being resumed. The task that waits on it will wait for ever.
        """,
      fixes: [
        "Resume it on every path, including early returns, errors and cancellation."
      ],
      avoid: "An unsafe continuation. The warning goes away and the task still hangs.",
      exercise: "resume-always"),
    Explanation(
      id: "continuation-resumed-twice", title: "A continuation is resumed twice",
      patterns: ["resume its continuation more than once"],
      meaning: """
        A continuation stands for one suspension, so it must be resumed exactly once. Two paths both reached \
        `resume`.
        """,
      fixes: [
        "Store it as an optional, and take it out in the same step that resumes it.",
        "Use an `AsyncStream` for a callback that fires many times.",
      ],
      avoid: "An unsafe continuation. The trap becomes undefined behaviour.",
      exercise: "resume-once"),
  ]
}
