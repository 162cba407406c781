import Curriculum
import Foundation
import Judge
import Reports
import Workspace

/// Watch mode's loop. Only it changes what is on screen: everything else is a job that sends it events.
struct Watch {
  let workspace: Workspace
  let judge: Judge
  /// Whether verdicts are printed as JSON, with no screen and no keys.
  let printsJSON: Bool
  /// Whether the command line named the exercise.
  let isPinned: Bool

  var desk: Desk
  var page: (any Page)?
  var display: Display = Display()
  var jobs: Jobs = Jobs()
  var isBuilt: Bool = false
  var isOver: Bool = false
  var hasOfferedContainer: Bool = false

  mutating func run() async throws {
    var failure: (any Error)?
    do { try await loop() } catch { failure = error }
    await jobs.finish()
    display.deactivate()
    if let failure { throw failure }
  }

  private mutating func loop() async throws {
    try open(desk.exercise)
    if printsJSON {
      loseKeys()
    } else {
      takeTerminal()
      jobs.start(.signals) { send in await Display.sendSignals { send(.input($0)) } }
    }
    jobs.start(.build) { [judge] send in
      try await judge.prepare { send(.building($0)) }
      send(.built)
    }
    draw()
    for await message in jobs.messages where jobs.isCurrent(message) {
      do {
        try handle(message.event)
      } catch  where message.role != .build && !(error is ToolchainError) {
        show(error, blocking: message.role == .verdict)
      }
      if isOver { return }
      draw()
    }
  }

  private mutating func handle(_ event: Event) throws {
    switch event {
    case .input(let input):
      display.handle(input)
      if case .key(let key) = input { try press(key) }
      if case .lineEnd = input, let request = page?.endLine() { try perform(request) }
      if case .closed = input { loseKeys() }
    case .building(let stage):
      desk.status = .building(stage, seconds: 0)
      jobs.start(.clock) { send in
        while true {
          try await Task.sleep(for: .seconds(1))
          send(.buildTick)
        }
      }
    case .buildTick:
      if case .building(let stage, let seconds) = desk.status { desk.status = .building(stage, seconds: seconds + 1) }
    case .built:
      jobs.cancel(.clock)
      isBuilt = true
      watchFile()
    case .saved(let bytes): judge(bytes)
    case .savedOther(let exercise): try open(exercise)
    case .judged(let attempt, let judgement): try accept(judgement, of: attempt)
    case .surveying(let count):
      desk.notice = "Checking all exercises: \(count) of \(desk.standing.entries.count). Esc stops."
    case .surveyed(let judgements): try showSurvey(judgements)
    case .traced(let attempt, let judgement):
      page = TracePage(judgement, of: attempt)
      desk.notice = page == nil ? judgement.whyNoTrace : nil
    case .played(let state, let request):
      guard var game = page as? PlayPage else { return }
      game.receive(state, for: request)
      page = game
    case .ordered(let steps, let outcome, let question):
      guard var quiz = page as? QuizPage else { return }
      quiz.receive(steps, toward: outcome, of: question)
      page = quiz
    case .edited(let succeeded):
      takeTerminal()
      if !succeeded { desk.notice = "The editor did not start, or ended with an error. Check `$VISUAL` and `$EDITOR`." }
    case .failed(let error): throw error
    }
  }

  private mutating func draw() {
    guard !printsJSON else { return }
    display.show(page?.screen(size: display.size) ?? desk.screen(size: display.size))
  }

  private mutating func show(_ error: any Error, blocking: Bool) {
    if printsJSON { Console.error.report(error) }
    if blocking { desk.status = .blocked(error.message) } else { (page, desk.notice) = (nil, error.message) }
  }

  private mutating func takeTerminal() {
    display.activate()
    jobs.start(.keys) { [byLine = !display.isFullScreen] send in
      await Display.sendKeys(byLine: byLine) { send(.input($0)) }
    }
  }

  /// With no keys to move on by, saving another exercise moves to it.
  private mutating func loseKeys() {
    (desk.hasKeys, desk.question, page) = (false, nil, nil)
    isOver = display.isFullScreen && !printsJSON
    guard !isPinned else { return }
    let others = workspace.course.exercises.filter { $0 != desk.exercise }
    jobs.start(.otherFiles) { [course = workspace.course] send in
      send(.savedOther(try await Saves.next(among: others, in: course)))
    }
  }

  mutating func open(_ exercise: Exercise) throws {
    try workspace.open(exercise)
    desk = Desk(
      course: workspace.course, standing: try workspace.standing(), exercise: exercise, status: desk.status,
      hints: try workspace.course.hints(for: exercise), hasKeys: desk.hasKeys)
    page = nil
    noteQuiz()
    watchFile()
    if !desk.hasKeys { loseKeys() }
  }

  /// A quiz that cannot be read says so when it is opened, and must not keep anyone from an exercise.
  mutating func noteQuiz() {
    desk.hasUntakenQuiz =
      workspace.course.module(of: desk.exercise).flatMap { try? workspace.hasUntakenQuiz($0) } ?? false
  }

  /// Watching starts with a report of the file as it is, so this also judges it afresh.
  mutating func watchFile() {
    guard isBuilt else { return }
    desk.status = .judging
    for role in [Jobs.Role.verdict, .page] { jobs.cancel(role) }
    jobs.start(.file) { [saves = Saves(of: workspace.course.url(of: desk.exercise.path))] send in
      try await saves.report { send(.saved($0)) }
    }
  }

  private mutating func judge(_ bytes: [UInt8]?) {
    if desk.judgement != nil { desk.notice = nil }
    (desk.status, desk.offset) = (.judging, 0)
    // A trace, a game or a list of checks is about the old bytes. A lesson stays open, to edit as one reads.
    if !(page is QuizPage) { jobs.cancel(.page) }
    if page is TracePage || page is PlayPage || page is ChecksPage { page = nil }
    jobs.start(.verdict) { [judge, course = workspace.course, exercise = desk.exercise] send in
      guard let bytes else { throw WorkspaceError.missingExercise(id: exercise.id, path: exercise.path) }
      let attempt = try Attempt(course: course, exercise: exercise, source: bytes)
      let judgement = try await judge.judge(attempt)
      send(.judged(attempt, judgement))
      guard judgement.verdict != .passed else { return }
      await judge.compileChecks(after: attempt, solution: try? course.bytes(at: exercise.solutionPath))
    }
  }

  private mutating func accept(_ judgement: Judgement, of attempt: Attempt) throws {
    // A save can land between the last poll and now.
    guard (try? workspace.source(of: attempt.exercise)) == attempt.source.bytes else { return watchFile() }
    try workspace.record(judgement, of: attempt)
    desk.status = .judged(attempt, judgement)
    if printsJSON { return Console.output.write(try JSONReport.result(judgement) + "\n") }
    if desk.hasPassed { desk.hint = nil }
    desk.offersContainer = judgement.isSampled && !hasOfferedContainer
    if desk.offersContainer { hasOfferedContainer = true }
    desk.standing = try workspace.standing()
  }
}
