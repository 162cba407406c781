import Judge

/// What one kind of concurrency diagnostic or crash means, and what to do about it.
public struct Explanation: Sendable, Equatable {
  enum Source: Sendable {
    case compiler
    /// A running program, which goes on to print a backtrace.
    case crash
    /// A running program, which carries on. A later backtrace is of something else.
    case console
  }

  struct Fix: Sendable, Equatable, ExpressibleByStringLiteral {
    let text: String
    /// The exercises whose goal this fix serves. In any other it might undo the lesson, so it is not offered there.
    let suits: [String]

    init(_ text: String, suits: [String]) {
      self.text = text
      self.suits = suits
    }

    init(stringLiteral text: String) {
      self.init(text, suits: [])
    }
  }

  public let id: String
  public let title: String
  var source: Source = .compiler
  /// Parts of a message, any one of which is enough. `*` stands for any text, and what follows a line feed has to be
  /// in one of the message's notes.
  var patterns: [String] = []
  /// Like `patterns`, for a backtrace's symbols from the top down. A crashed thread's begin with `crashed: `.
  var frames: [String] = []
  /// The compiler's stable group, which decides when a later compiler has changed its words.
  var group: String?
  /// Two plain sentences.
  let meaning: String
  /// Empty where no change to Swift code is the answer.
  var fixes: [Fix] = []
  /// The tempting shortcut, and why it is no fix.
  var avoid: String?
  /// The id of the exercise that teaches it, which is empty if none does.
  public var exercise: String = ""

  var lesson: String? { exercise.isEmpty ? nil : exercise }

  /// The first that matches wins, so a special case comes before its general one.
  public static let all: [Explanation] = [
    crashes, threads, distributed, sending, conformances, isolation, access, async, captures, sendable, declarations,
    migration,
  ].flatMap(\.self)

  public static func named(_ id: String) -> Explanation? { all.first { $0.id == id.lowercased() } }

  /// Each kind of problem in pasted output, once, with the first message of that kind.
  public static func matches(in output: String) -> [(message: String, explanation: Explanation)] {
    if let topic = named(output) { return [(topic.id, topic)] }
    var seen: Set<String> = []
    return Sightings(in: Log(output)).all.compactMap { sighting in
      sighting.explanation.flatMap { seen.insert($0.id).inserted ? (sighting.message, $0) : nil }
    }
  }

  public static func matching(_ diagnostic: Diagnostic) -> Explanation? {
    Recogniser.complete.explanation(
      of: diagnostic.message, notes: diagnostic.notes.map(\.message), group: diagnostic.group)
  }
}
