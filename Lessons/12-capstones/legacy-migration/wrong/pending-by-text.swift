// Two receipts with the same text are submitted. The set holds one, so `pendingCount` is 1, and then 0 while the second
// is still printing.

import StandIns
import Synchronization

actor PrinterConnection {
  private let printer: ReceiptPrinter

  init(printer: ReceiptPrinter) {
    self.printer = printer
  }

  /// Returns whether the receipt was printed, once the printer has finished with it.
  func print(_ text: String) async -> Bool {
    await withCheckedContinuation { continuation in
      printer.send(text) { report in
        switch report {
        case .printed: continuation.resume(returning: true)
        case .outOfPaper: continuation.resume(returning: false)
        case .jammed: break
        }
      }
    }
  }
}

final class PrintSpooler: Sendable {
  private struct Job {
    let text: String
    let finish: @MainActor (Bool) -> Void
  }

  private let jobs: AsyncStream<Job>.Continuation
  private let pending: Mutex<Set<String>> = Mutex([])

  init(printer: ReceiptPrinter) {
    let connection = PrinterConnection(printer: printer)
    let (queue, jobs) = AsyncStream.makeStream(of: Job.self)
    self.jobs = jobs
    Task {
      for await job in queue {
        await job.finish(connection.print(job.text))
      }
    }
  }

  deinit {
    jobs.finish()
  }

  /// How many receipts have been submitted, and are not yet done.
  var pendingCount: Int { pending.withLock { $0.count } }

  /// Returns at once, and may be called from any thread.
  func submit(_ text: String, completion: @escaping @MainActor (Bool) -> Void) {
    pending.withLock { _ = $0.insert(text) }
    jobs.yield(
      Job(text: text) { didPrint in
        self.pending.withLock { _ = $0.remove(text) }
        completion(didPrint)
      })
  }
}
