import Testing

@testable import Judge

@Suite struct RuleTests {
  private let rulebook = Rulebook(standIns: [
    SourceFile(
      "Screen.swift",
      """
      public final class Screen {
        public private(set) var dropped = 0
        public func load(_ id: Int, then: () -> Void) {}
        var hidden = 0
      }
      public func show(_ item: Int) {}
      struct Helper {}
      """)
  ])

  private func violations(_ source: String, allowing allowed: Set<String> = []) -> [Diagnostic] {
    let file = SourceFile("A.swift", source)
    return rulebook.violations(in: file, outline: Outline(file.bytes), allowing: allowed)
  }

  private static let shortcuts: [(Rule, String)] = [
    (.uncheckedSendable, "class A: @unchecked Sendable {}"), (.uncheckedSendable, "class A: @`unchecked` Sendable {}"),
    (.nonisolatedUnsafe, "nonisolated ( /* */ unsafe\n) var x = 1"), (.preconcurrency, "@preconcurrency import A"),
    (.assumeIsolated, #"print("\(MainActor.assumeIsolated { 1 })")"#), (.dispatch, "DispatchQueue.main.async {}"),
    (.dispatch, "import Dispatch"), (.dispatch, "Thread.detachNewThread {}"),
    (.dispatch, "typealias Thread = Foundation.Thread"), (.dispatch, "enum E { struct Thread {} }; Thread {}"),
    (.unsafe, "unsafeBitCast(a, to: B.self)"), (.unsafe, "await withUnsafeContinuation { _ in }"),
    (.unsafe, "let p: UnsafeMutablePointer<Int>"), (.unsafe, "unowned(unsafe) let a: A"),
    (.unsafe, "withUnsafeCurrentTask { $0?.cancel() }"), (.sleep, "try await Task.sleep(for: .seconds(1))"),
    (.sleep, "try await clock.sleep(until: t)"), (.sleep, "usleep(1)"), (.sleep, "sleep(1)"),
    (.sleep, "Thread.sleep(forTimeInterval: 1)"), (.sleep, "func sleep() async { try? await Task.sleep(for: d) }"),
    (.sleep, "let nap = Task<Never, Never>.sleep(nanoseconds:)"), (.yield, "await Task.yield()"),
    (.yield, "typealias T = Task<Never, Never>; await T.yield()"),
    (.yield, "extension Task { static func pause() async { await yield() } }"),
    (.underscored, #"@_silgen_name("f") func f()"#), (.underscored, "@_spi(A) import B"),
    (.checkingLibrary, "import Testing"), (.checkingLibrary, "import struct Testing.Issue"),
    (.checkingLibrary, "@testable import Interleaving"), (.checkingLibrary, "macro expect(_ x: Bool)"),
    (.checkingLibrary, "enum Testing {}"), (.checkingLibrary, "private struct Screen {}"),
    (.checkingLibrary, "func show(_ x: Int) {}"), (.checkingLibrary, "extension Screen { var dropped: Int { 0 } }"),
    (.exit, "_ = a.func\nexit(0)"), (.exit, "exit(0)"), (.exit, "Foundation.exit(0)"), (.exit, "let stop = _exit"),
  ]

  @Test(arguments: shortcuts) func refusesAShortcut(rule: Rule, source: String) {
    #expect(violations(source).map(\.group) == [rule.rawValue])
    #expect(violations(source, allowing: [rule.rawValue]).isEmpty == rule.isLiftable)
  }

  @Test func commentsAndStringsTripNothing() {
    for (_, source) in Self.shortcuts {
      #expect(violations("/* \(source) */\nlet text = ##\"\"\"\n\(source)\n\"\"\"##").isEmpty, "\(source)")
    }
  }

  @Test(arguments: [
    "continuation.yield(1)", "continuation.yield()", "await feed.continuation.yield(())", "import StandIns",
    "struct Thread { var title = 1 }; let t: [Thread] = [Thread()]", "print(Thread.isMainThread)",
    "struct Pet { func sleep() {} }; pet.sleep()", "enum State { case awake, sleep }; let s = State.sleep",
    "let sleep = 8; log(sleep: sleep)", "actor Gate { func exit() {}; func f() { exit() } }", "await gate.exit()",
    "enum Door { case entrance, exit }; let d: Door = .exit", "class UnsafeCounter {}; var unsafeTotal = 0",
    "nonisolated(nonsending) func f() async {}", "let unchecked = 1, preconcurrency = 2", "struct Helper {}",
    "struct Dispatcher {}", "extension Screen { func load(_ id: Int) async {}; var hidden: Int { 1 } }",
    "struct Game { struct Screen {}; func show(_ x: Int) {} }", "func f(actor: A) { let macro = 1 }",
    "@_Concurrency.MainActor func f() {}", "final class A { private var _value = 0 }",
  ]) func acceptsOrdinaryCode(source: String) {
    #expect(violations(source).isEmpty)
  }

  @Test func saysWhereAndWhy() throws {
    let found = try #require(violations("\nclass A: @unchecked Sendable {}").first)
    #expect(found.line == 2 && found.column == 10 && found.code == "class A: @unchecked Sendable {}")
    #expect(found.message.hasPrefix("`@unchecked Sendable`") && found.message.contains("must be able to prove it"))
  }
}
