import Interleaving
import StandIns
import Testing

/// A dictation that is already listening.
@MainActor private func listen(to microphone: Microphone, holding gates: [String: Gate] = [:]) async -> Dictation {
  let dictation = Dictation(microphone: microphone, transcriber: Transcriber(engine: SpeechEngine(holding: gates)))
  dictation.start()
  await settle()
  return dictation
}

@Test("words appear in the order in which they were spoken", .everySchedule)
@MainActor func keepsTheOrder() async {
  let (microphone, slowWord) = (Microphone(), Gate())
  let dictation = await listen(to: microphone, holding: ["call": slowWord])
  microphone.hear("call")
  microphone.hear("home")
  await settle()
  slowWord.open()
  await settle()
  let state = dictation.state
  #expect(state == .listening("call home"), "The first word took longer to recognize, and the second overtook it.")
}

@Test("finishing waits for the last word, and leaves it ready for more", .everySchedule)
@MainActor func keepsTheLastWord() async {
  let (microphone, slowWord) = (Microphone(), Gate())
  let transcriber = Transcriber(engine: SpeechEngine(holding: ["shawn": slowWord]))
  let dictation = Dictation(microphone: microphone, transcriber: transcriber)
  dictation.start()
  await settle()
  await transcriber.spell("shawn", as: "Sean")
  microphone.hear("shawn")
  dictation.finish()
  await settle()
  slowWord.open()
  await settle()
  let state = dictation.state
  guard state != .finished("shawn") else {
    Issue.record("A spelling that is taught during a dictation applies to that dictation too.")
    return
  }
  #expect(state == .finished("Sean"), "The audio ended while a word was being recognized. That word still counts.")
  dictation.start()
  await settle()
  microphone.hear("shawn")
  await settle()
  let restarted = dictation.state
  #expect(restarted == .listening("Sean"), "After a finish, a tap starts a new dictation, which keeps the spellings.")
}

@Test("an engine failure ends the dictation", .everySchedule)
@MainActor func reportsFailure() async {
  let microphone = Microphone()
  let dictation = await listen(to: microphone)
  microphone.hear("static")
  await settle()
  let (state, openRecordings) = (dictation.state, microphone.openRecordings)
  #expect(state == .failed, "The engine threw, and the error never reached the state machine.")
  #expect(openRecordings == 0, "A dictation that has failed must not go on recording.")
  dictation.start()
  await settle()
  let restarted = dictation.state
  #expect(restarted == .listening(""), "A dictation that has failed is not listening, so a tap starts another.")
}

@Test("a double tap starts one recording, at once", .everySchedule)
@MainActor func startsOnce() async {
  let microphone = Microphone()
  let dictation = Dictation(microphone: microphone, transcriber: Transcriber(engine: SpeechEngine()))
  dictation.start()
  dictation.start()
  microphone.hear("hi")
  await settle()
  let (state, openRecordings) = (dictation.state, microphone.openRecordings)
  #expect(openRecordings == 1, "The second tap came before the first one's task had begun.")
  #expect(state == .listening("hi"), "The user spoke straight after the tap, before any task had begun.")
}

@Test("cancelling turns the microphone off", .everySchedule)
@MainActor func releasesTheMicrophone() async {
  let microphone = Microphone()
  let dictation = await listen(to: microphone)
  dictation.cancel()
  await settle()
  let openRecordings = microphone.openRecordings
  #expect(openRecordings == 0, "The consumer has gone, but the task that reads the audio was never told.")
}

@Test("a cancelled dictation stays cancelled", .everySchedule)
@MainActor func staysCancelled() async {
  let microphone = Microphone()
  let dictation = await listen(to: microphone)
  microphone.hear(["oops", "static"][Simulation.choose(among: 2)])
  // The main actor is busy for a moment, so the word or the error may be ready and waiting when Cancel is tapped.
  Simulation.work(for: .milliseconds(100), "scroll")
  dictation.cancel()
  await settle()
  let state = dictation.state
  #expect(
    state == .idle,
    "A cancelled task runs on. It can still get a buffered word, and then its loop ends normally, or with an error.")
}

@Test("a new dictation has nothing from the last", .everySchedule)
@MainActor func startsAfresh() async {
  let (microphone, slowWord) = (Microphone(), Gate())
  let dictation = await listen(to: microphone, holding: ["old": slowWord])
  microphone.hear("old")
  await settle()
  dictation.cancel()
  dictation.start()
  await settle()
  slowWord.open()
  await settle()
  microphone.hear("new")
  await settle()
  let state = dictation.state
  #expect(state == .listening("new"), "The old session was still winding down, and it shares something with the new.")
}
