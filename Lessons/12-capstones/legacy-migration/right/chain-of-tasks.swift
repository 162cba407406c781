// Each job waits for the one before it. The lock makes joining the chain one step.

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
  private let state: Mutex<(pending: Int, last: Task<Void, Never>?)> = Mutex((0, nil))

  init(printer: ReceiptPrinter) {
    connection = PrinterConnection(printer: printer)
  }

  var pendingCount: Int { state.withLock { $0.pending } }

  func submit(_ text: String, completion: @escaping @Sendable (Bool) -> Void) {
    state.withLock { state in
      state.pending += 1
      state.last = Task { [previous = state.last] in
        await previous?.value
        let didPrint = await connection.print(text)
        self.state.withLock { $0.pending -= 1 }
        await MainActor.run { completion(didPrint) }
      }
    }
  }
}
