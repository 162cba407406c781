// More than 64 receipts are submitted while one is printing. The rest are dropped: never printed, never completed, and
// pending for ever.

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
  private let pending: Mutex<Int> = Mutex(0)

  init(printer: ReceiptPrinter) {
    let connection = PrinterConnection(printer: printer)
    let (queue, jobs) = AsyncStream.makeStream(of: Job.self, bufferingPolicy: .bufferingOldest(64))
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
  var pendingCount: Int { pending.withLock { $0 } }

  /// Returns at once, and may be called from any thread.
  func submit(_ text: String, completion: @escaping @MainActor (Bool) -> Void) {
    pending.withLock { $0 += 1 }
    jobs.yield(
      Job(text: text) { didPrint in
        self.pending.withLock { $0 -= 1 }
        completion(didPrint)
      })
  }
}
