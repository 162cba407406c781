import Authoring
import Foundation

/// The benchmark's results as a Markdown table, ready for the manual.
public enum BenchmarkReport {
  public static func lines(for rows: [Benchmark.Row]) -> [Line] {
    let header = ["Measure", "Time", "Baseline", "Ratio", "Target", "Processor time", "Its ratio"]
    let body = rows.map { row in
      [
        row.measure, seconds(row.timing.wall), "\(row.baselineName), \(seconds(row.baseline.wall))",
        ratio(row.timing.wall, row.baseline.wall), String(format: "%g×", row.target), seconds(row.timing.processor),
        ratio(row.timing.processor, row.baseline.processor),
      ]
    }
    return ([header, header.map { _ in "---" }] + body).map { Line("| \($0.joined(separator: " | ")) |") }
  }

  private static func seconds(_ duration: Duration) -> String { String(format: "%.2f s", duration / .seconds(1)) }

  private static func ratio(_ duration: Duration, _ baseline: Duration) -> String {
    String(format: duration / baseline < 0.1 ? "%.3f×" : "%.2f×", duration / baseline)
  }
}
