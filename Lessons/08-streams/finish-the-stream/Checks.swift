import Interleaving
import StandIns
import Testing

private nonisolated struct FakeExporter: VideoExporter {
  let percentages: [Int]
  let encoding = Gate()
  let writing = Gate()

  func export(onProgress: @escaping @Sendable (Int) -> Void, onDone: @escaping @Sendable () -> Void) {
    Task.detached {
      await encoding.wait()
      for percent in percentages { onProgress(percent) }
      await writing.wait()
      onDone()
    }
  }
}

@Test("the stream ends when the export does", .slowMachine)
func endsAfterTheExport() async {
  let exporter = FakeExporter(percentages: [40, 97])
  let consumer = WatchedCall { @MainActor in
    for await _ in exportProgress(of: exporter) {}
  }
  exporter.encoding.open()
  exporter.writing.open()
  await quiesce()
  let loop = consumer.state
  #expect(loop == .returned, "The export is done, though it never reached 100. A loop waits until its stream is ended.")
  consumer.cancel()
}

@Test("the screen shows all the progress, and then Saved", .slowMachine)
func showsAllTheProgress() async {
  let (exporter, screen) = (FakeExporter(percentages: [50, 100]), Screen())
  let sheet = WatchedCall { await showExport(of: exporter, on: screen) }
  defer { sheet.cancel() }
  await quiesce()
  exporter.encoding.open()
  await quiesce()
  let shownWhileWriting = screen.history
  #expect(
    shownWhileWriting == ["50%", "100%"],
    "The file is still being written, so the stream must be open. It drops what is yielded after it has finished.")
  exporter.writing.open()
  await quiesce()
  let lastShown = screen.current
  #expect(lastShown == "Saved", "The code after a `for await` loop runs only when the stream has ended.")
}

@Test("a consumer that is behind still gets all the progress", .slowMachine)
func keepsBufferedProgress() async {
  let exporter = FakeExporter(percentages: [20, 60, 100])
  let progress = exportProgress(of: exporter)
  exporter.encoding.open()
  exporter.writing.open()
  await quiesce()
  let received = Shared<[Int]>([])
  let consumer = WatchedCall { @MainActor in
    for await percent in progress { received.change { $0.append(percent) } }
  }
  await quiesce()
  let percentages = Array(received.value.prefix(3))
  #expect(percentages == [20, 60, 100], "The export ended before the loop began, so every value waits in the buffer.")
  consumer.cancel()
}

/// Reports everything before it returns, as an export of a file that is already encoded does.
private nonisolated struct InstantExporter: VideoExporter {
  let percentages: [Int]

  func export(onProgress: @escaping @Sendable (Int) -> Void, onDone: @escaping @Sendable () -> Void) {
    percentages.forEach(onProgress)
    onDone()
  }
}

@Test("any run of reports is delivered as it came")
func deliversAnyProgress() async {
  for percentages in [[], [0, 0, 100, 100, 99], (0..<BacklogProbe.size).map { $0 / 120 }] {
    let (received, progress) = (Shared<[Int]?>(nil), exportProgress(of: InstantExporter(percentages: percentages)))
    let consumer = Task.detached {
      let all = await progress.reduce(into: []) { $0.append($1) }
      received.change { $0 = all }
    }
    _ = await BacklogProbe.shortfall(of: 1) { received.value == nil ? 0 : 1 }
    let isComplete = received.value == percentages
    consumer.cancel()
    #expect(isComplete, "The stream has each of the \(percentages.count) reports, repeats included, and then ends.")
    guard isComplete else { return }
  }
}
