// A video editor turns its exporter's progress callbacks into a stream, and shows each value.
// The bar fills and the file is written, but "Saved" never appears and the sheet cannot be closed.
// Goal: the stream delivers all the progress, and ends when the export does.

import StandIns

nonisolated protocol VideoExporter {
  /// Returns at once. Reports some percentages, not always including 100, and then calls `onDone`.
  func export(onProgress: @escaping @Sendable (Int) -> Void, onDone: @escaping @Sendable () -> Void)
}

func exportProgress(of exporter: some VideoExporter) -> AsyncStream<Int> {
  let (stream, continuation) = AsyncStream.makeStream(of: Int.self)
  // TODO: Let the consumer know when there is nothing more to come.
  exporter.export { percent in
    continuation.yield(percent)
  } onDone: {
  }
  return stream
}

func showExport(of exporter: some VideoExporter, on screen: Screen) async {
  for await percent in exportProgress(of: exporter) {
    screen.display("\(percent)%")
  }
  screen.display("Saved")
}
