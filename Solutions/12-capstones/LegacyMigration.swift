// A serial queue is a buffer with one consumer. An actor is not that, but a stream and one task are.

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
        // A jam is only a warning, and one of the other two reports follows it.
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
    let (queue, jobs) = AsyncStream.makeStream(of: Job.self)
    self.jobs = jobs
    // The one consumer finishes a job before it takes the next. It does not hold the spooler.
    Task {
      for await job in queue {
        await job.finish(connection.print(job.text))
      }
    }
  }

  // A queue with nothing to do costs nothing, but a task waits until it is told that no more is coming.
  deinit {
    jobs.finish()
  }

  /// How many receipts have been submitted, and are not yet done.
  var pendingCount: Int { pending.withLock { $0 } }

  /// Returns at once, and may be called from any thread.
  func submit(_ text: String, completion: @escaping @MainActor (Bool) -> Void) {
    // Both the count and the place in the queue are settled before this returns.
    pending.withLock { $0 += 1 }
    jobs.yield(
      Job(text: text) { didPrint in
        self.pending.withLock { $0 -= 1 }
        completion(didPrint)
      })
  }
}
