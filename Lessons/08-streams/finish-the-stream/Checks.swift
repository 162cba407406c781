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

@Test("the stream ends when the export does", .everySchedule)
func endsAfterTheExport() async {
  let exporter = FakeExporter(percentages: [40, 97])
  let consumer = WatchedCall { @MainActor in
    for await _ in exportProgress(of: exporter) {}
  }
  exporter.encoding.open()
  exporter.writing.open()
  await settle()
  let loop = consumer.state
  #expect(loop == .returned, "The export is done, though it never reached 100. A loop waits until its stream is ended.")
  consumer.cancel()
}

@Test("the screen shows all the progress, and then Saved", .everySchedule)
func showsAllTheProgress() async {
  let (exporter, screen) = (FakeExporter(percentages: [50, 100]), Screen())
  let sheet = WatchedCall { await showExport(of: exporter, on: screen) }
  defer { sheet.cancel() }
  await settle()
  exporter.encoding.open()
  await settle()
  let shownWhileWriting = screen.history
  #expect(
    shownWhileWriting == ["50%", "100%"],
    "The file is still being written, so the stream must be open. It drops what is yielded after it has finished.")
  exporter.writing.open()
  await settle()
  let lastShown = screen.current
  #expect(lastShown == "Saved", "The code after a `for await` loop runs only when the stream has ended.")
}

@Test("a consumer that is behind still gets all the progress", .everySchedule)
func keepsBufferedProgress() async {
  let exporter = FakeExporter(percentages: [20, 60, 100])
  let progress = exportProgress(of: exporter)
  exporter.encoding.open()
  exporter.writing.open()
  await settle()
  let received = Shared<[Int]>([])
  let consumer = WatchedCall { @MainActor in
    for await percent in progress { received.change { $0.append(percent) } }
  }
  await settle()
  let percentages = Array(received.value.prefix(3))
  #expect(percentages == [20, 60, 100], "The export ended before the loop began, so every value waits in the buffer.")
  consumer.cancel()
}
