import Interleaving
import Testing

private nonisolated struct AccessDenied: Error {}

private nonisolated struct FakePicker: FilePicker {
  var files: [String] = []
  var error: (any Error)?

  func present(completion: @escaping @Sendable ([String], (any Error)?) -> Void) {
    Simulation.callBack("picker") { [files, error] in completion(files, error) }
  }
}

private func pick(with picker: FakePicker) async -> (outcome: String, canAttach: Bool) {
  let composer = Composer(picker: picker)
  var outcome: String
  do {
    outcome = "returned \(try await composer.pickFile() ?? "nil")"
  } catch {
    outcome = "threw \(type(of: error))"
  }
  await quiesce()
  return (outcome, composer.canAttach)
}

@Test("closing the picker returns nil", .slowMachine)
func returnsWhenDismissed() async {
  let (outcome, canAttach) = await pick(with: FakePicker())
  #expect(outcome == "returned nil", "Changing your mind is not a failure, and it should not raise an alert.")
  #expect(canAttach, "The button works again once the picker has closed.")
}

@Test("choosing a file returns it", .slowMachine)
func returnsTheFile() async {
  let (outcome, _) = await pick(with: FakePicker(files: ["menu.pdf"]))
  #expect(outcome == "returned menu.pdf", "The user chose a file.")
}

@Test("the picker's error is thrown", .slowMachine)
func throwsTheError() async {
  let (outcome, canAttach) = await pick(with: FakePicker(error: AccessDenied()))
  #expect(outcome == "threw AccessDenied", "A real failure still has to reach the caller.")
  #expect(canAttach, "The button works again after a failure too.")
}

private nonisolated struct ScriptedPicker: FilePicker {
  let files = Shared<[String]>([])

  func present(completion: @escaping @Sendable ([String], (any Error)?) -> Void) {
    let files = files.value
    Simulation.callBack("choice") { completion(files, files.contains("locked.pdf") ? AccessDenied() : nil) }
  }
}

@Test("the button is off exactly while the picker is open, time after time", .slowMachine)
func survivesAnyChoices() async {
  await Scenario.check(calls: 2, atOnce: 1, size: 4) { scenario in
    let picker = ScriptedPicker()
    let composer = Composer(picker: picker)
    scenario.call("pick", .values([], ["a.pdf", "b.pdf"], ["locked.pdf"])) { files in
      picker.files.change { $0 = files }
      do {
        let file = try await composer.pickFile()
        #expect(
          (file == files.first && file != "locked.pdf") || Task.isCancelled, "It is the first file, unless that failed."
        )
      } catch is AccessDenied where files == ["locked.pdf"] {}
    }
    scenario.invariant {
      let isOpen = Simulation.scene.waitingCallers > 0
      #expect(composer.canAttach == !isOpen, "The button is off while `pickFile` is waiting, and only then.")
    }
  }
}
