// A stream cannot tell that its producer has stopped. The producer has to say so.

import StandIns

nonisolated protocol VideoExporter {
  /// Returns at once. Reports some percentages, not always including 100, and then calls `onDone`.
  func export(onProgress: @escaping @Sendable (Int) -> Void, onDone: @escaping @Sendable () -> Void)
}

func exportProgress(of exporter: some VideoExporter) -> AsyncStream<Int> {
  let (stream, continuation) = AsyncStream.makeStream(of: Int.self)
  exporter.export { percent in
    continuation.yield(percent)
  } onDone: {
    // The consumer still gets whatever is in the buffer, and then its loop ends.
    continuation.finish()
  }
  return stream
}

func showExport(of exporter: some VideoExporter, on screen: Screen) async {
  for await percent in exportProgress(of: exporter) {
    screen.display("\(percent)%")
  }
  screen.display("Saved")
}
