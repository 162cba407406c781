enum FailureKind: String, Sendable {
  case expectation, stuck, livelock, dataRace, crash
}

/// What rerunning one test case showed. It is sent as an `exploration` record.
struct Finding: Sendable {
  var schedules: Int = 0
  var exhaustive: Bool = false
  var failure: FailureKind?
  var summary: String?
  var note: String?
  /// The engine could not tell whether the test holds.
  var needsExplorer: Bool = false
  var dependsOnOrder: Bool = false
  var schedule: String?
  var run: JSON = .null
  var issues: [Records.Record] = []

  func send() {
    issues.forEach(Records.send)
    let payload = JSON.object([
      "schedules": .integer(schedules), "exhaustive": .bool(exhaustive), "failure": JSON(failure?.rawValue),
      "summary": JSON(summary), "note": JSON(note), "needsExplorer": .bool(needsExplorer),
      "dependsOnOrder": .bool(dependsOnOrder), "schedule": JSON(schedule), "run": run,
    ])
    Records.send(Array(JSON.object(["kind": .string("exploration"), "payload": payload]).text.utf8))
  }
}
