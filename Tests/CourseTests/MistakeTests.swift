import Curriculum
import Judge
import TestSupport
import Testing

@testable import Authoring

@Suite struct MistakeTests {
  func mutants(of body: String) -> [String: String] {
    let all = Mistakes.all(in: "func f() async {\n\(body)\n}")
    return Dictionary(
      uniqueKeysWithValues: all.map {
        (
          $0.name,
          $0.text.dropFirst(16).prefix { $0 != "§" }.split(whereSeparator: \.isWhitespace).joined(separator: " ")
        )
      })
  }

  @Test(arguments: [
    ("x = 1\nlet y = await g()", "move `x = 1` below the await", "let y = await g() x = 1 }"),
    (
      "let y = await g()\nguard a else { return }", "move `guard a else { return }` above the await",
      "guard a else { return } let y = await g() }"
    ),
    ("busy = true\nTask { g() }", "move `busy = true` into the task", "Task { busy = true g() } }"),
    ("defer { a() }\nb()", "drop `defer { a() }`", "b() }"),
    ("if id == mine { handle = nil }", "drop the condition of `if id == mine { handle = nil }`", "handle = nil }"),
    ("try Task.checkCancellation()", "drop `try Task.checkCancellation()`", "}"),
    (
      "while !Task.isCancelled { g() }", "drop the condition of `while !Task.isCancelled { g() }`",
      "while true { g() } }"
    ),
    ("h { a() } onCancel: { b() }", "drop the handler `b()`", "h { a() } onCancel: { } }"),
    ("c.onTermination = { _ in b() }", "drop `c.onTermination = { _ in b() }`", "}"),
    ("tail = Task { g() }", "clear `tail` when the task ends", "tail = Task { defer { self.tail = nil } g() } }"),
    (
      "if let t { return await t.value }", "clear `t` in each waiter",
      "if let t { defer { self.t = nil } return await t.value } }"
    ),
    (
      "s = AsyncStream.makeStream()", "bound the buffer",
      "s = AsyncStream.makeStream(bufferingPolicy: .bufferingNewest(1000)) }"
    ),
    ("async let a = g()", "detach `async let a = g()`", "async let a = Task { try await g() }.value }"),
    ("group.addTask { g() }", "detach `g()`", "group.addTask { try await Task { g() }.value } }"),
    (
      "let l = NSLock()\nl.withLock {\na()\nb()\n}", "split the lock before `b()`",
      "let l = NSLock() l.withLock { a() l.unlock() l.lock() b() } }"
    ),
  ])
  func eachMistakeIsMade(body: String, name: String, result: String) { #expect(mutants(of: body)[name] == result) }

  @Test func aChangeUnderAMutexIsSplitAndAReadIsNot() {
    #expect(mutants(of: "m.withLock { $0 += 1 }").values.first?.hasPrefix("m.withSplitLock { $0 += 1 } }") == true)
    #expect(mutants(of: "m.withLock { $0 }").isEmpty)
  }

  @Test func whatCannotCompileOrIsOnlyTextIsLeftAlone() {
    #expect(mutants(of: "let y = await g()\nuse(y)\n// defer { a() }\nshow(\"await x\")").isEmpty)
  }

  /// Statements are found by their lines, so any way of cutting a file short or shuffling it must still be safe.
  @Test func anySourceGivesWholeStatementsAndDistinctNames() throws {
    var random = SeededGenerator(seed: 9)
    let lines = PlainText.lines(
      of: try Course.load(root: Project.root).text(at: "Solutions/12-capstones/LiveTranscription.swift"))
    for _ in 0..<40 {
      let source = lines.filter { _ in Int.random(in: 0..<8, using: &random) > 0 }.joined(separator: "\n")
      for block in Statements(source).blocks { #expect(block.statements.flatMap { $0 } == Array(block.body)) }
      let mutants = Mistakes.all(in: source)
      #expect(Set(mutants.map(\.name)).count == mutants.count && mutants.allSatisfy { $0.text != source })
    }
  }
}
