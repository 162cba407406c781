import TestSupport
import Testing

@testable import Judge

@Suite struct LexerTests {
  private func words(_ source: String) -> [String] {
    Lexer.tokens(in: Array(source.utf8)).filter { $0.kind == .word }.map(\.text)
  }

  @Test(arguments: [
    "a // x\nb", "a /* x /* x */ x */ b", #"a("x \" x") + b"#, #""x \(a("x")) x \(b) x""#, ##"a(#"x \(x) " x"#, b)"##,
    ##"#"x \#(a) x"# + b"##, "a(\"\"\"\n x \" \"\" x\n \\(b)\n \"\"\")", ##"a(#"""#, b)"##, #"a(/x"x/, b)"#,
    "a(#/x / x/#, b)", "a(#/\n x\n/#, b)", "a / b / 2", "a/b/2", "(/, a, /) + b", "`a` + `b`", "a\u{A0}b", "a•b",
    "a\0b",
    "#!/bin/x\na b", #"a("\\") + b"#, "a(\"x\nb", "a +/* x */ b", "a(!/x/, b)", "a...b",
  ]) func seesOnlyCode(source: String) {
    #expect(words(source) == ["a", "b"])
  }

  @Test func placesTokensAsTheCompilerDoes() {
    let last = Lexer.tokens(in: Array("/* é\n*/ \"é\" name".utf8)).last
    #expect(last?.line == 2 && last?.column == 9)
  }

  /// Builds source from nested comments, strings and interpolations, knowing which words are code.
  private func generate(depth: Int, using random: inout SeededGenerator, code: inout [String]) -> String {
    var parts: [String] = []
    for _ in 0..<Int.random(in: 1...4, using: &random) {
      let hashes = String(repeating: "#", count: Int.random(in: 0...2, using: &random))
      switch Int.random(in: 0...(depth > 0 ? 5 : 3), using: &random) {
      case 0: parts.append("/* text \" /* ) */ text */")
      case 1: parts.append("#/text \" text/#")
      case 2, 3:
        code.append("w\(code.count)")
        parts.append(code[code.count - 1])
      case 4: parts.append("(\(generate(depth: depth - 1, using: &random, code: &code)))")
      default:
        let inner = generate(depth: depth - 1, using: &random, code: &code)
        parts.append("\(hashes)\"text // \\\(hashes)\" ( \\\(hashes)(\(inner)) /* text\"\(hashes)")
      }
    }
    return parts.joined(separator: " + ")
  }

  @Test func findsExactlyTheCodeOfGeneratedSource() {
    var random = SeededGenerator(seed: 1)
    for _ in 1...300 {
      var code: [String] = []
      let source = generate(depth: 3, using: &random, code: &code)
      #expect(words(source) == code, "\(source)")
    }
  }

  @Test func acceptsAnyBytes() {
    var random = SeededGenerator(seed: 2)
    let words = ["func ", "struct ", "extension ", "import ", "public ", "a", "\"\"\"", "\\(", "é", "exit", "sleep"]
    let pieces = (words + "\"#/*\\(){}[]`.,:@\n ".map(String.init)).map { Array($0.utf8) } + [[0xFF], [0xE2], [0x80]]
    for _ in 1...1500 {
      let bytes = (0..<Int.random(in: 0...25, using: &random)).flatMap { _ in pieces.randomElement(using: &random)! }
      let outline = Outline(bytes)
      let edges = outline.tokens.flatMap { [$0.range.lowerBound, $0.range.upperBound] } + [bytes.count]
      #expect(edges == edges.sorted() && !outline.tokens.contains { $0.range.isEmpty }, "\(bytes)")
      let source = SourceFile(path: "a", bytes: bytes)
      let found = Rulebook(standIns: []).violations(in: source, outline: outline, allowing: [])
      #expect(found.allSatisfy { $0.code != nil } && outline.interface.isEmpty == outline.tokens.isEmpty)
      #expect(source.withoutBodies.hasTheDeclarations(of: source), "\(bytes)")
    }
  }
}

@Suite struct InterfaceTests {
  private func interface(_ source: String) -> String { Outline(Array(source.utf8)).interface }

  @Test(arguments: [
    ("func f() -> Int { 1 }", "// Why.\nfunc f() -> Int {\n  let x = { 2 }\n  return x()\n}"),
    ("actor A { func f() { g(\"}\") }; var x = 1 }", "actor A { func f() {}; var x = 1 }"),
    ("extension A.B { class func + (a: A, b: A) { x } }", "extension A.B { class func + (a: A, b: A) { y } }"),
  ]) func ignoresBodies(before: String, after: String) {
    #expect(interface(before) == interface(after))
    let emptied = SourceFile(path: "a", bytes: Array(after.utf8)).withoutBodies.bytes
    #expect(Outline(emptied).interface == interface(before))
    #expect(Outline(emptied).declarations.allSatisfy { $0.body?.isEmpty != false })
  }

  @Test(arguments: [
    ("func f() { }", "func f() async { }"), ("func f() { }", "@MainActor func f() { }"),
    ("func f(x: Int = 1) { }", "func f(x: Int = 2) { }"),
    ("func f(x: () -> Int = { 1 }) { }", "func f(x: () -> Int = { 2 }) { }"),
    ("struct S { private var x: Int8 }", "struct S { private var x: Int }"), ("let x = { 1 }()", "let x = { 1.0 }()"),
    ("func f() -> some P { A() }", "func f() -> some P { B() }"),
    ("func f() -> (Int, some P) { A() }", "func f() -> (Int, some P) { B() }"),
    ("protocol P { func f()\n var x: Int { get } }", "protocol P { func f()\n var x: Int { get set } }"),
    (
      "protocol P { func f()\n subscript(i: Int) -> Int { get } }",
      "protocol P { func f()\n subscript(i: Int) -> Int { get set } }"
    ),
    ("protocol P { func f() }\nstruct S { var a = 1 }", "protocol P { func f() }\nstruct S { var b = 1 }"),
    ("func f() {}\nenum E { case a, b }", "func f() {}\nenum E { case b, a }"), ("let x = a - b", "let x = a -b"),
  ]) func seesAllElse(before: String, after: String) {
    #expect(interface(before) != interface(after))
  }
}
