/// What `explain --json` prints.
struct DiagnosisJSON: Encodable {
  private struct Occurrence: Encodable {
    let message: String?, severity: String?, file: String?, function: String?
    let line: Int?, column: Int?
    let count: Int

    init(_ sighting: Sighting) {
      message = sighting.message.isEmpty ? nil : sighting.message
      (severity, function, count) = (sighting.severity, sighting.function, sighting.count)
      (file, line, column) = (sighting.place?.file, sighting.place?.line, sighting.place?.column)
    }
  }

  private struct Cause: Encodable {
    let id: String, title: String, kind: String, meaning: String
    let fixes: [String]
    let avoid: String?, exercise: String?
    let count: Int
    let occurrences: [Occurrence]
  }

  private let causes: [Cause]
  private let unexplained: [Occurrence]

  init(_ diagnosis: Diagnosis) {
    causes = diagnosis.causes.map { cause in
      let topic = cause.explanation
      return Cause(
        id: topic.id, title: topic.title, kind: topic.source == .compiler ? "compiler" : "runtime",
        meaning: topic.meaning, fixes: topic.fixes.map(\.text), avoid: topic.avoid, exercise: topic.lesson,
        count: cause.count, occurrences: cause.sightings.map(Occurrence.init))
    }
    unexplained = diagnosis.unexplained.map(Occurrence.init)
  }
}
