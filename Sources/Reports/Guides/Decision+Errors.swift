extension Decision {
  static let errors: Decision = .question(
    "Which words are in the error? For any other, try `awaitlings explain`.",
    [
      Answer("Actor-isolated, and cannot be used from here", then: isolatedUse),
      Answer("Sending risks causing data races", then: sending),
      Answer("Non-Sendable, or does not conform to `Sendable`", then: nonSendable),
      Answer(
        "Not concurrency-safe, on a global or a static",
        "Make it a `let` of a `Sendable` type, or give it an actor.",
        exercise: "global-state"),
      Answer(
        "A conformance crosses into isolated code",
        "Isolate the conformance with `@MainActor`, or make the members that satisfy it `nonisolated`.",
        exercise: "isolated-conformance"),
      Answer(
        "A function does not support concurrency",
        "Make the function `async`. In an event handler, start a `Task`.",
        exercise: "first-await"),
    ])

  private static let isolatedUse: Decision = .question(
    "Where is the line that uses it?",
    [
      Answer(
        "In a delegate method",
        """
        If the framework promises the main thread, isolate the conformance. If not, keep the method `nonisolated` \
        and hop with a task.
        """,
        exercise: "legacy-delegate"),
      Answer(
        "In an async function",
        "Read with `await`. To change the state, await a method of its owner.",
        exercise: "actor-access"),
      Answer(
        "In a `@concurrent` function",
        "Move the access to the caller, and pass the value in. Await it only if you need the very latest value.",
        exercise: "cache-in-caller"),
      Answer(
        "In a struct that is only data",
        "Default isolation has put a plain type on the main actor. Declare that type `nonisolated`.",
        exercise: "nonisolated-models"),
      Answer(
        "In a class that serves the screen",
        "Put the whole class on the main actor.",
        exercise: "explicit-main-actor"),
    ])

  private static let sending: Decision = .question(
    "Where is the value sent?",
    [
      Answer(
        "From a delegate method into a task",
        "Copy the `Sendable` values out of the argument first, and capture only those.",
        exercise: "delegate-capture"),
      Answer(
        "To an async method of a plain class",
        "Declare the method `nonisolated(nonsending)`, so that it stays with its caller.",
        exercise: "caller-isolation"),
      Answer(
        "To a `@concurrent` function or an actor",
        "Finish with the value before you send it, or send a `Sendable` copy.",
        exercise: "finish-then-send"),
      Answer(
        "Onward, by a function that was given it",
        "Take the parameter as `sending`, so that the caller has to let go of it.",
        exercise: "sending-parameters"),
    ])

  private static let nonSendable: Decision = .question(
    "What is the type?",
    [
      Answer(
        "A struct or an enum that holds a class",
        "Replace the reference with a value. Copies of the struct would share that object.",
        exercise: "hidden-reference"),
      Answer(
        "A public struct or enum",
        "Declare `Sendable`. It is not inferred for a public type.",
        exercise: "public-sendable"),
      Answer(
        "A class that never changes",
        "Make it `final`, with only `let` properties of `Sendable` types, and declare `Sendable`.",
        exercise: "immutable-class"),
      Answer(
        "A class that changes",
        "Make it an actor, or put it on the main actor. If it need not be shared, do not send it.",
        exercise: "first-actor"),
      Answer(
        "A database model",
        "Send its identifier, and load the model on the other side.",
        exercise: "pass-the-identifier"),
    ])
}
