// A completion submits the next receipt, and takes the lock that its caller holds.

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
  private let connection: PrinterConnection
  private let pending: Mutex<Int> = Mutex(0)

  init(printer: ReceiptPrinter) {
    connection = PrinterConnection(printer: printer)
  }

  /// How many receipts have been submitted, and are not yet done.
  var pendingCount: Int { pending.withLock { $0 } }

  /// Returns at once, and may be called from any thread.
  private let queue = Mutex<[(text: String, completion: @MainActor (Bool) -> Void)]>([])

  func submit(_ text: String, completion: @escaping @MainActor (Bool) -> Void) {
    pending.withLock { $0 += 1 }
    let isFirst = queue.withLock { queue in
      queue.append((text, completion))
      return queue.count == 1
    }
    if isFirst { Task { await drain(from: text) } }
  }

  @MainActor private func drain(from first: String) async {
    var next: String? = first
    while let text = next {
      let didPrint = await connection.print(text)
      pending.withLock { $0 -= 1 }
      next = queue.withLock { queue in
        queue.removeFirst().completion(didPrint)
        return queue.first?.text
      }
    }
  }
}
