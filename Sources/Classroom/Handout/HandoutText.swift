extension Handout {
  /// The toolchain that the workflow and the Gradescope bundle install.
  static let swiftVersion: String = "6.3.1"

  var readme: String {
    let rows = assignment.problems.map { "| `\($0.id)` | `\($0.exercise.path)` | \($0.points) |" }
    let title = assignment.title.flatMap { $0.isNewline ? " " : "\\`*_[]<>&#".contains($0) ? "\\\($0)" : "\($0)" }
    let hasMore = assignment.problems.contains { !$0.hiddenChecks.isEmpty }
    return """
      # \(String(title))

      Each exercise is a small broken Swift program. Fix it, and keep the names that it declares.

      ```sh
      swift run awaitlings   # shows the lesson, and checks the file each time you save
      swift test             # checks every exercise
      ```

      | Exercise | File | Points |
      |---|---|---|
      \(rows.joined(separator: "\n"))

      Hand in the `Exercises` folder. Only the files above are graded, against your instructor's copy of the checks.\
      \(hasMore ? " That copy has more checks than yours, so fix the cause and not just the symptom." : "")

      """
  }

  static let workflow: String = """
    name: Checks
    on: [push, workflow_dispatch]
    permissions:
      contents: read
    jobs:
      checks:
        runs-on: ubuntu-latest
        container: swift:\(swiftVersion)
        timeout-minutes: 30
        steps:
          - uses: actions/checkout@v4
            with:
              persist-credentials: false
          - run: swift test

    """
}
