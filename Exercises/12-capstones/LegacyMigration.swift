// A till's print spooler has just been moved to Swift 6: its serial queue became an actor, and each
// `queue.async` became a `Task`. It compiles with no warning, and the shop's receipts come out garbled.
// The lesson has the old code. The rest of the app still calls `submit` and `pendingCount` as it always did.
// Goal: restore each of the old module's behaviours, with no Dispatch and no unchecked promise.

import StandIns
import Synchronization

actor PrinterConnection {
  private let printer: ReceiptPrinter

  init(printer: ReceiptPrinter) {
    self.printer = printer
  }

  /// Returns whether the receipt was printed, once the printer has finished with it.
  func print(_ text: String) async -> Bool {
    // TODO: Treat each of the printer's reports as the old code did.
    await withCheckedContinuation { continuation in
      printer.send(text) { report in
        switch report {
        case .printed: continuation.resume(returning: true)
        case .jammed: continuation.resume(returning: false)
        default: break
        }
      }
    }
  }
}

// TODO: Keep the promises that the old spooler's queues made.
final class PrintSpooler: Sendable {
  private let connection: PrinterConnection
  private let pending: Mutex<Int> = Mutex(0)

  init(printer: ReceiptPrinter) {
    connection = PrinterConnection(printer: printer)
  }

  /// How many receipts have been submitted, and are not yet done.
  var pendingCount: Int { pending.withLock { $0 } }

  /// Returns at once, and may be called from any thread.
  func submit(_ text: String, completion: @escaping @Sendable (Bool) -> Void) {
    Task {
      pending.withLock { $0 += 1 }
      let didPrint = await connection.print(text)
      completion(didPrint)
      pending.withLock { $0 -= 1 }
    }
  }
}
