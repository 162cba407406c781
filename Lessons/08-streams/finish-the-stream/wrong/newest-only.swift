// Finishes the stream, but keeps only the newest percentage for a consumer that is behind.

import StandIns

nonisolated protocol VideoExporter {
  /// Returns at once. Reports some percentages, not always including 100, and then calls `onDone`.
  func export(onProgress: @escaping @Sendable (Int) -> Void, onDone: @escaping @Sendable () -> Void)
}

func exportProgress(of exporter: some VideoExporter) -> AsyncStream<Int> {
  let (stream, continuation) = AsyncStream.makeStream(of: Int.self, bufferingPolicy: .bufferingNewest(1))
  exporter.export { percent in
    continuation.yield(percent)
  } onDone: {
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
