import Interleaving
import StandIns
import Testing

/// A dictation that is already listening.
@MainActor private func listen(to microphone: Microphone, holding gates: [String: Gate] = [:]) async -> Dictation {
  let dictation = Dictation(microphone: microphone, transcriber: Transcriber(engine: SpeechEngine(holding: gates)))
  dictation.start()
  await quiesce()
  return dictation
}

@Test("words appear in the order in which they were spoken", .slowMachine)
@MainActor func keepsTheOrder() async {
  let (microphone, slowWord) = (Microphone(), Gate())
  let dictation = await listen(to: microphone, holding: ["call": slowWord])
  microphone.hear("call")
  microphone.hear("home")
  await quiesce()
  slowWord.open()
  await quiesce()
  let state = dictation.state
  #expect(state == .listening("call home"), "The first word took longer to recognize, and the second overtook it.")
}

@Test("finishing waits for the last word, and leaves it ready for more", .slowMachine)
@MainActor func keepsTheLastWord() async {
  let (microphone, slowWord) = (Microphone(), Gate())
  let transcriber = Transcriber(engine: SpeechEngine(holding: ["shawn": slowWord]))
  let dictation = Dictation(microphone: microphone, transcriber: transcriber)
  dictation.start()
  await quiesce()
  await transcriber.spell("shawn", as: "Sean")
  microphone.hear("shawn")
  dictation.finish()
  await quiesce()
  slowWord.open()
  await quiesce()
  let state = dictation.state
  guard state != .finished("shawn") else {
    Issue.record("A spelling that is taught during a dictation applies to that dictation too.")
    return
  }
  #expect(state == .finished("Sean"), "The audio ended while a word was being recognized. That word still counts.")
  dictation.start()
  await quiesce()
  microphone.hear("shawn")
  await quiesce()
  let restarted = dictation.state
  #expect(restarted == .listening("Sean"), "After a finish, a tap starts a new dictation, which keeps the spellings.")
}

@Test("an engine failure ends the dictation", .slowMachine)
@MainActor func reportsFailure() async {
  let microphone = Microphone()
  let dictation = await listen(to: microphone)
  microphone.hear("call")
  await quiesce()
  microphone.hear("static")
  await quiesce()
  let (state, openRecordings) = (dictation.state, microphone.openRecordings)
  #expect(state == .failed, "The engine threw, and the error never reached the state machine.")
  #expect(openRecordings == 0, "A dictation that has failed must not go on recording.")
  dictation.start()
  await quiesce()
  microphone.hear("home")
  await quiesce()
  let restarted = dictation.state
  #expect(restarted == .listening("home"), "A dictation that has failed is over, so a tap starts another from nothing.")
}

@Test("a double tap starts one recording, at once", .slowMachine)
@MainActor func startsOnce() async {
  let microphone = Microphone()
  let dictation = Dictation(microphone: microphone, transcriber: Transcriber(engine: SpeechEngine()))
  dictation.start()
  dictation.start()
  microphone.hear("hi")
  await quiesce()
  let (state, openRecordings) = (dictation.state, microphone.openRecordings)
  #expect(openRecordings == 1, "The second tap came before the first one's task had begun.")
  #expect(state == .listening("hi"), "The user spoke straight after the tap, before any task had begun.")
}

@Test("cancelling turns the microphone off", .slowMachine)
@MainActor func releasesTheMicrophone() async {
  let microphone = Microphone()
  let dictation = await listen(to: microphone)
  dictation.cancel()
  await quiesce()
  let openRecordings = microphone.openRecordings
  #expect(openRecordings == 0, "The consumer has gone, but the task that reads the audio was never told.")
}

@Test("a cancelled dictation stays cancelled", .slowMachine)
@MainActor func staysCancelled() async {
  let microphone = Microphone()
  let dictation = await listen(to: microphone)
  microphone.hear(["oops", "static"][Simulation.choose(among: 2)])
  // The main actor is busy for a moment, so the word or the error may be ready and waiting when Cancel is tapped.
  Simulation.work(for: .milliseconds(100), "scroll")
  dictation.cancel()
  await quiesce()
  let state = dictation.state
  #expect(
    state == .idle,
    "A cancelled task runs on. It can still get a buffered word, and then its loop ends normally, or with an error.")
}

@Test("a new dictation has nothing from the last", .slowMachine)
@MainActor func startsAfresh() async {
  let (microphone, slowWord) = (Microphone(), Gate())
  let dictation = await listen(to: microphone, holding: ["old": slowWord])
  microphone.hear("old")
  await quiesce()
  dictation.cancel()
  dictation.start()
  await quiesce()
  slowWord.open()
  await quiesce()
  microphone.hear("new")
  await quiesce()
  let state = dictation.state
  #expect(state == .listening("new"), "The old session was still winding down, and it shares something with the new.")
}

@Test("the state follows any run of taps, words and failures", .slowMachine)
@MainActor func survivesAnyTaps() async {
  await Scenario.check(failures: 1, overlaps: false, size: 2) { scenario in
    let microphone = Microphone()
    let dictation = await listen(to: microphone)
    var session: (words: [String], isFinished: Bool)? = ([], false)
    var unsaid = ["home", "call"]
    scenario.event("the user says a word", atMost: 2) {
      let word = unsaid.removeLast()
      if session?.isFinished == false { session?.words.append(word) }
      microphone.hear(word)
    }
    scenario.event("the user taps Finish", atMost: 1) {
      session?.isFinished = true
      dictation.finish()
    }
    scenario.event("the user taps Cancel", atMost: 2) {
      session = nil
      dictation.cancel()
    }
    scenario.event("the user taps Start", atMost: 2) {
      if case .listening = dictation.state {} else { session = ([], false) }
      dictation.start()
    }
    scenario.invariant {
      let (state, scene) = (dictation.state, Simulation.scene)
      // A cancelled session notices only when the word that it is recognizing is done.
      let recordings = max(microphone.openRecordings - scene.inFlight.count, 0)...microphone.openRecordings
      guard let (words, isFinished) = session else {
        return #expect(
          state == .idle && recordings.contains(0), "A cancelled dictation stays cancelled, and stops recording.")
      }
      // That session may also have heard this one's words, and then there is no telling whose reply is whose.
      guard Set(scene.requests).count == scene.requests.count else { return }
      let known = words.prefix { scene.answered.contains("recognition of \"\($0)\"") }
      let failed = words.firstIndex { scene.failed.contains("recognition of \"\($0)\"") }
      let text = known.joined(separator: " ")
      let hasFailed = failed == known.count || (failed != nil && state == .failed)
      let expected: Dictation.State =
        hasFailed ? .failed : isFinished && known.count == words.count ? .finished(text) : .listening(text)
      #expect(state == expected, "The state should be \(expected).")
      #expect(recordings.contains(hasFailed || isFinished ? 0 : 1), "The microphone is on exactly while it is needed.")
    }
    scenario.afterwards { dictation.cancel() }
  }
}

@Test("a long dictation loses no word")
@MainActor func keepsALongDictation() async {
  let (microphone, isOpen) = (Microphone(), Gate())
  let dictation = await listen(to: microphone, holding: ["a": isOpen])
  for _ in 1...300 { microphone.hear("a") }
  dictation.finish()
  await settle()
  isOpen.open()
  _ = await BacklogProbe.shortfall(of: 1) { if case .finished = dictation.state { 1 } else { 0 } }
  let isComplete = dictation.state == .finished(Array(repeating: "a", count: 300).joined(separator: " "))
  #expect(isComplete, "The user said 300 words, all alike, while the first was being recognized.")
}

@Test(
  "whatever a cancelled session was doing, the one that follows at once is its own", .slowMachine,
  arguments: ["", "slow", "static", "finish"])
@MainActor func survivesARestart(after lastDeed: String) async {
  let (microphone, slowWord, quickWord) = (Microphone(), Gate(), Gate())
  quickWord.open()
  let dictation = await listen(to: microphone, holding: ["slow": slowWord, "static": quickWord, "new": quickWord])
  if lastDeed == "finish" { dictation.finish() } else if !lastDeed.isEmpty { microphone.hear(lastDeed) }
  // The main actor is busy, so whatever comes of that is waiting for it.
  Simulation.work(for: .milliseconds(100), "scroll")
  dictation.cancel()
  dictation.start()
  await quiesce()
  let atFirst = dictation.state
  microphone.hear("new")
  await quiesce()
  let states = [atFirst, dictation.state]
  #expect(
    states == [.listening(""), .listening("new")], "The old session was still winding down when the new one began.")
  slowWord.open()
  await quiesce()
  if lastDeed == "finish" { dictation.finish() } else { dictation.cancel() }
  await quiesce()
  let (state, openRecordings) = (dictation.state, microphone.openRecordings)
  #expect(
    state == (lastDeed == "finish" ? .finished("new") : .idle) && openRecordings == 0, "The new one ends as any does.")
}

@Test("Cancel is final, even after Finish", .slowMachine)
@MainActor func cancelsAfterAFinish() async {
  let (microphone, slowWord) = (Microphone(), Gate())
  let dictation = await listen(to: microphone, holding: ["call": slowWord])
  microphone.hear("call")
  dictation.finish()
  await quiesce()
  dictation.cancel()
  slowWord.open()
  await quiesce()
  let state = dictation.state
  #expect(state == .idle, "The last word was still being recognized, so there was still a session to cancel.")
}
