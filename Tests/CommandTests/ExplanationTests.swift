import Curriculum
import Foundation
import Judge
import TestSupport
import Testing

@testable import Reports

@Suite(.serialized) struct ExplanationTests {
  static let prelude = """
    import Synchronization
    final class Box { var value = 0; func load() async {} }
    @MainActor final class Model { var count = 0; func reload() {} }
    actor Store { var count = 0, box = Box(); func put(_ box: Box) {}; func clear() {}; func current() -> Box { box } }
    protocol Job { func run() }
    func later(_ work: @escaping @Sendable () -> Void) {}

    """

  /// Code that draws each diagnostic from the compiler.
  static let mistakes = [
    "use-after-send": "func f(store: Store) async { let box = Box(); await store.put(box); box.value = 1 }",
    "captured-by-actor-task": "func f(box: Box) { Task { @MainActor in box.value = 1 } }",
    "leaves-its-caller": "@MainActor final class Owner { let box = Box(); func f() async { await box.load() } }",
    "sending-closure": "func f(box: Box) { Task { box.value = 1 } }",
    "mutex-contents": "func f(mutex: borrowing Mutex<Box>, box: Box) { mutex.withLock { $0 = box } }",
    "sending-value": "func f(store: Store, box: Box) async { await store.put(box) }",
    "global-variable": "var visits = 0",
    "global-constant": "enum Shared { static let box = Box() }",
    "isolated-conformance": "@MainActor struct S: @MainActor Job { func run() {} }\nfunc f(s: S) -> any Job { s }",
    "conformance-crosses": "@MainActor final class C: Job { func run() {} }",
    "override-isolation": "class A { func f() {} }\nclass B: A { @MainActor override func f() {} }",
    "deinit-isolation": "actor A { let box = Box(); deinit { box.value = 0 } }",
    "default-value": "@MainActor var top = 0\nfinal class C { var start = top }",
    "loses-actor": "func f(g: @escaping @MainActor () -> Void) -> () -> Void { g }",
    "inout-across-await": "actor A { var n = 0; func add(_ x: inout Int) async {}; func f() async { await add(&n) } }",
    "isolated-from-closure": "@MainActor func f(model: Model) { later { print(model.count) } }",
    "isolated-needs-await": "func f(model: Model) async -> Int { model.count }",
    "main-actor-state": "func f(model: Model) { model.count = 1 }",
    "actor-state": "@MainActor func f(store: Store) -> Int { store.count }",
    "main-actor-call": "func f(model: Model) { model.reload() }",
    "actor-call": "@MainActor func f(store: Store) { store.clear() }",
    "nonisolated-variable": "actor A { nonisolated var n = 0 }",
    "async-in-sync": "func f(box: Box) { await box.load() }",
    "missing-await": "func f(box: Box) async { box.load() }",
    "async-closure": "func f(boxes: [Box]) async { boxes.forEach { await $0.load() } }",
    "await-in-defer": "func f(box: Box) async { defer { await box.load() }; print(1) }",
    "concurrent-not-async": "@concurrent func f() {}",
    "lock-in-async": "import Foundation\nfunc f(lock: NSLock) async { lock.lock() }",
    "blocking-in-async": "import Foundation\nfunc f() async { Thread.sleep(forTimeInterval: 1) }",
    "mutex-declaration": "struct S { let mutex = Mutex(0) }",
    "mutable-sendable-class": "final class C: Sendable { var n = 0 }",
    "non-sendable-member": "struct S: Sendable { let box: Box }",
    "non-final-class": "class C: Sendable {}",
    "captured-variable": "func f() { var n = 0; later { n += 1 } }",
    "non-sendable-capture": "func f(box: Box) { later { box.value = 1 } }",
    "non-sendable-function": "func f(g: @escaping () -> Void) { later(g) }",
    "leaves-its-actor": "@MainActor func f(store: Store) async { print(await store.current()) }",
    "not-sendable": "func share(_ value: some Sendable) {}\nfunc f() { share(Box()) }",
  ]

  /// The body of a continuation that the runtime reports.
  static let misuses = ["continuation-leaked": "_ = $0", "continuation-resumed-twice": "$0.resume(); $0.resume()"]

  private func shell(_ command: String, source: String) async throws -> String {
    let folder = try TemporaryFolder()
    try folder.write(source, to: "Mistake.swift")
    let run = try await Run.program(
      URL(fileURLWithPath: "/bin/sh"), ["-c", command], in: folder.url, environment: ["SWIFT_BACKTRACE": "enable=no"])
    return run.output + run.errors
  }

  @Test func everyExplanationIsTried() {
    #expect(Explanation.all.map(\.id).sorted() == (Array(Self.mistakes.keys) + Self.misuses.keys).sorted())
  }

  @Test(.slow, arguments: mistakes.keys.sorted()) func explainsTheRealCompiler(id: String) async throws {
    let command = "swiftc -swift-version 6 -parse-as-library -emit-sil -o /dev/null Mistake.swift"
    let output = try await shell(command, source: Self.prelude + Self.mistakes[id, default: ""])
    #expect(Explanation.matches(in: output).map(\.explanation.id) == [id], "\(output)")
  }

  @Test(.slow, arguments: misuses.keys.sorted()) func explainsTheRealRuntime(id: String) async throws {
    let source = """
      import Foundation
      Task.immediate { await withCheckedContinuation { \(Self.misuses[id, default: ""]) } as Void }
      """
    let output = try await shell("swiftc Mistake.swift -o mistake && ./mistake", source: source)
    #expect(Explanation.matches(in: output).map(\.explanation.id) == [id], "\(output)")
  }

  @Test func pastedTextMayBeWrappedColouredOrCapitalised() {
    var random = SeededGenerator(seed: 9)
    let words = "Main actor-isolated property ‘count’ can not be mutated from a nonisolated context".split(
      separator: " ")
    for _ in 0..<100 {
      let body = words.map {
        $0 + (["\r\n", " ", "\u{A0}", "\n   ", "\u{1B}[0m "].randomElement(using: &random) ?? "")
      }
      let text = random.text(from: ["a.swift:1:2: error: "], upTo: 1) + body.joined()
      #expect(Explanation.matches(in: text).map(\.explanation.id) == ["main-actor-state"], "\(text)")
    }
  }

  @Test func quotedSourceIsIgnoredAndAGroupOutlivesItsWording() {
    let output = """
      a.swift:1:1: error: cannot find 'x' in scope
       1 | x  // error: sending 'x' risks causing data races
      a.swift:2:1: error: words from a later compiler [#MutableGlobalVariable]
      """
    #expect(Explanation.matches(in: output).map(\.explanation.id) == ["global-variable"])
  }

  @Test func everyExerciseThatIsNamedExists() throws {
    func exercises(in decision: Decision) -> [String] {
      if case .advice(_, let id) = decision { [id] } else { decision.answers.flatMap { exercises(in: $0.next) } }
    }
    let known = try Course.load(root: Project.root).exercises.map(\.id)
    #expect(Set(Explanation.all.map(\.exercise) + exercises(in: .guides)).subtracting(known) == [])
  }

  @Test func theGuidesPageEqualsTheData() async throws {
    let page = try String(contentsOf: Project.root.appendingPathComponent("docs/decisions.md"), encoding: .utf8)
    let printed = try await Run.awaitlings(["decide", "--markdown"], in: Project.root).output
    #expect(page == printed, "Run `swift run awaitlings decide --markdown > docs/decisions.md`.")
  }
}
