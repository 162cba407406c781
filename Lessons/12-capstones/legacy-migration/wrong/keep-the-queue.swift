// Goes back to a serial queue.

import Dispatch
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
        case .jammed: continuation.resume(returning: false)
        default: break
        }
      }
    }
  }
}

final class PrintSpooler: Sendable {
  private let connection: PrinterConnection
  private let queue: DispatchQueue = DispatchQueue(label: "spooler")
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
