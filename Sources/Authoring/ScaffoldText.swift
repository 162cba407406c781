import Curriculum

/// The example that `author new` starts from: an update that is lost across an `await`.
enum ScaffoldText {
  static func files(of exercise: Exercise) -> [String: String] {
    [
      exercise.path: program(
        """
        // TODO: Count every vote, however the calls overlap.
        let seen = votes
        await audit()
        votes = seen + 1
        """),
      exercise.solutionPath: program(
        """
        await audit()
        // No `await` separates the read from the write, so no other call can come between them.
        votes += 1
        """),
      "\(exercise.folder)/wrong/drop-the-audit.swift": program("votes += 1"),
      "\(exercise.folder)/exercise.json": metadata(of: exercise),
      exercise.checksPath: checks,
      exercise.hintsPath: hints,
      exercise.lessonPath: "# \(exercise.title)\n\n\(lesson)",
    ]
  }

  static func overview(title: String) -> String {
    """
    # \(title)

    Say what the module teaches. End with two to four questions like this one.

    What can this show?

    ```swift run
    func demo() async {
      async let child: Void = show("child")
      show("parent")
      await child
    }
    ```

    <details><summary>Answer</summary>

    ```output
    child, parent
    parent, child
    ```

    </details>
    """
  }

  private static func program(_ body: String) -> String {
    """
    // A poll has each vote audited, and then counts it.
    // When two people vote together, one vote goes missing.
    // Make every vote count.

    actor Poll {
      private(set) var votes = 0

      func vote(audit: @Sendable () async -> Void) async {
        \(body.replacing("\n", with: "\n    "))
      }
    }
    """
  }

  private static func metadata(of exercise: Exercise) -> String {
    """
    {
      "version": 1,
      "title": "\(exercise.title)",
      "file": "\(exercise.file)",
      "profile": "\(exercise.profile.name)",
      "starter": { "verdict": "checksFailed", "check": "countsEveryVote", "failure": "expectation" },
      "wrongFixes": [
        { "file": "wrong/drop-the-audit.swift", "fails": { "verdict": "checksFailed", "check": "auditsEachVote" } }
      ],
      "rightMutants": [
        { "change": "move `votes += 1` above the await", "because": "Counting first leaves no gap either." }
      ]
    }
    """
  }

  private static let checks: String = #"""
    import Interleaving
    import Testing

    @Test("every vote is counted", .everySchedule) func countsEveryVote() async {
      let poll = Poll()
      async let first: Void = poll.vote { await Task.yield() }
      async let second: Void = poll.vote { await Task.yield() }
      _ = await (first, second)
      let votes = await poll.votes
      #expect(votes == 2, "two people voted, and the poll counted \(votes)")
    }

    @Test("each vote is audited", .everySchedule) func auditsEachVote() async {
      let auditor = Auditor()
      await Poll().vote { await auditor.audit() }
      let audits = await auditor.audits
      #expect(audits == 1, "the vote must still be audited, once")
    }

    private actor Auditor {
      private(set) var audits = 0

      func audit() { audits += 1 }
    }
    """#

  private static let hints: String = """
    ## Notice
    What else can run while `vote` waits for the audit?

    ## Understand
    An actor lets other calls in at each `await`, so a value read before one goes stale.

    ## Act
    Read and write the count with no `await` between them.
    """

  private static let lesson: String = """
    Replace this with 150 to 900 words: a situation, one idea, a short broken example and its symptom, the fixed
    example, the tempting wrong fix, and the task. Use an example that differs from the exercise.

    ```swift error
    actor Counter { var count = 0 }
    func peek(_ counter: Counter) -> Int { counter.count }
    ```

    ```diagnostic
    actor-isolated property 'count' can not be referenced from a nonisolated context
    ```

    End with a link, such as [SE-0306](https://github.com/swiftlang/swift-evolution/blob/main/proposals/0306-actors.md).
    """
}
