import Curriculum
import Foundation

/// An answer whose verdict is known without the grader: from the course's metadata, or from how it was made.
struct Variant {
  var source: String
  /// Any one of these is right.
  var verdicts: [String]

  var passes: Bool { verdicts == ["passed"] }
}

/// The answers that generated students give to one exercise.
struct Pool {
  let exercise: Exercise
  private(set) var right: [Variant] = []
  private(set) var wrong: [Variant] = []

  init(_ exercise: Exercise, course: Course) throws {
    self.exercise = exercise
    let others =
      (try? FileManager.default.contentsOfDirectory(atPath: course.url(of: "\(exercise.folder)/right").path)) ?? []
    for path in [exercise.solutionPath] + others.sorted().map({ "\(exercise.folder)/right/\($0)" }) {
      right.append(Variant(source: try course.text(at: path), verdicts: ["passed"]))
    }
    for fix in exercise.wrongFixes {
      wrong.append(
        Variant(source: try course.text(at: "\(exercise.folder)/\(fix.file)"), verdicts: [fix.fails.verdict]))
    }
    if let starter = try Starters.load(root: course.root)[exercise.id], let verdict = exercise.starter?.verdict {
      wrong.append(Variant(source: PlainText.decode(starter), verdicts: [verdict]))
    }
    wrong.append(Variant(source: right[0].source + "\nfunc unfinished( {\n", verdicts: ["compileFailed"]))
  }

  /// Answers to `reentrancy` that loop, flood, hoard memory, trap, recurse and wait for ever.
  static let runaways: [Variant] = [
    ("while balance > 0 {}", ["limitExceeded"]),
    ("while balance > 0 { print(String(repeating: \"x\", count: 1000)) }", ["limitExceeded"]),
    (
      "var hoard: [[UInt8]] = []\nwhile balance > 0 { hoard.append([UInt8](repeating: 1, count: 1 << 26)) }",
      ["limitExceeded", "crashed"]
    ),
    ("precondition(balance < 0, \"<script>\\u{1B}[2J\")", ["crashed"]),
    ("func dive(_ n: Int) -> Int { n < 0 ? 0 : dive(n + 1) + 1 }\nbalance = dive(0)", ["crashed", "limitExceeded"]),
    ("await withCheckedContinuation { (_: CheckedContinuation<Void, Never>) in }", ["checksFailed"]),
  ].map { (body: String, verdicts: [String]) in
    let source = """
      actor Account {
        private(set) var balance: Int
        init(balance: Int) { self.balance = balance }
        func withdraw(_ amount: Int) async -> Bool {
      \(body)
          return true
        }
      }

      """
    return Variant(source: source, verdicts: verdicts)
  }
}
