import Interleaving
import Testing

/// Synchronous on purpose: the list has nowhere to await.
private func listRows() -> [String] {
  sortedFileNames(of: [Recording(title: "Song", take: 2), Recording(title: "Idea", take: 1)])
}

@Test("the list gets its file names without waiting", .slowMachine)
func listsFileNames() async {
  let rows = listRows()
  #expect(rows == ["Idea-1.m4a", "Song-2.m4a"], "Each row is a recording's file name, in order.")
}

@Test("the status follows the recording", .slowMachine)
func statusFollowsTheRecording() async {
  let recording = Recording(title: "Song", take: 2)
  await recording.append(seconds: 5)
  await recording.append(seconds: 7)
  let status = await recording.status
  #expect(status == "Song-2.m4a: 12 s", "The length changes, so only the actor can say what it is now.")
}

@Test("the status is up to date whenever it is read", .slowMachine)
func statusIsAlwaysCurrent() async {
  await Scenario.check(model: 0, cancellations: 0) { scenario in
    let recording = Recording(title: "Song", take: 2)
    scenario.call("append 5 seconds") {
      await recording.append(seconds: 5)
      return "done"
    } model: { seconds in
      seconds += 5
      return "done"
    }
    scenario.call("read the status") {
      await recording.status
    } model: {
      "Song-2.m4a: \($0) s"
    }
    scenario.observe("the status") {
      await recording.status
    } model: {
      "Song-2.m4a: \($0) s"
    }
  }
}
