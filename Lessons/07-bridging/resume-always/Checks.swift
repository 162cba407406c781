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
  await settle()
  return (outcome, composer.canAttach)
}

@Test("closing the picker returns nil", .everySchedule)
func returnsWhenDismissed() async {
  let (outcome, canAttach) = await pick(with: FakePicker())
  #expect(outcome == "returned nil", "Changing your mind is not a failure, and it should not raise an alert.")
  #expect(canAttach, "The button works again once the picker has closed.")
}

@Test("choosing a file returns it", .everySchedule)
func returnsTheFile() async {
  let (outcome, _) = await pick(with: FakePicker(files: ["menu.pdf"]))
  #expect(outcome == "returned menu.pdf", "The user chose a file.")
}

@Test("the picker's error is thrown", .everySchedule)
func throwsTheError() async {
  let (outcome, canAttach) = await pick(with: FakePicker(error: AccessDenied()))
  #expect(outcome == "threw AccessDenied", "A real failure still has to reach the caller.")
  #expect(canAttach, "The button works again after a failure too.")
}
