import Interleaving
import Testing

/// Synchronous on purpose: the list has nowhere to await.
private func listRows() -> [String] {
  sortedFileNames(of: [Recording(title: "Song", take: 2), Recording(title: "Idea", take: 1)])
}

@Test("the list gets its file names without waiting", .everySchedule)
func listsFileNames() async {
  let rows = listRows()
  #expect(rows == ["Idea-1.m4a", "Song-2.m4a"], "Each row is a recording's file name, in order.")
}

@Test("the status follows the recording", .everySchedule)
func statusFollowsTheRecording() async {
  let recording = Recording(title: "Song", take: 2)
  await recording.append(seconds: 5)
  await recording.append(seconds: 7)
  let status = await recording.status
  #expect(status == "Song-2.m4a: 12 s", "The length changes, so only the actor can say what it is now.")
}
