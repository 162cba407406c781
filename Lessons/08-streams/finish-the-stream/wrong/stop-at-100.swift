// Takes a particular value as the end, but that value does not always come.

import StandIns

nonisolated protocol VideoExporter {
  /// Returns at once. Reports some percentages, not always including 100, and then calls `onDone`.
  func export(onProgress: @escaping @Sendable (Int) -> Void, onDone: @escaping @Sendable () -> Void)
}

func exportProgress(of exporter: some VideoExporter) -> AsyncStream<Int> {
  let (stream, continuation) = AsyncStream.makeStream(of: Int.self)
  exporter.export { percent in
    continuation.yield(percent)
    if percent == 100 { continuation.finish() }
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
