import Interleaving

/// Stands in for a hardware vendor's callback SDK. It garbles receipts that it is sent while it is busy.
public final class ReceiptPrinter: Sendable {
  public enum Report: Sendable {
    /// A warning. The printer clears the jam and carries on, so another report follows.
    case jammed
    /// The receipt is done.
    case printed
    /// The receipt is abandoned.
    case outOfPaper
  }

  private struct Tray {
    var received: [String] = []
    var inProgress: Int = 0
    var mostAtOnce: Int = 0
  }

  private let faults: [String: Report]
  private let gate: Gate?
  private let tray: Shared<Tray> = Shared(Tray())

  /// - Parameters:
  ///   - faults: What goes wrong with the receipt that has this text.
  ///   - gate: Holds each receipt in the printer until it opens.
  public init(faults: [String: Report] = [:], gate: Gate? = nil) {
    self.faults = faults
    self.gate = gate
  }

  /// Every receipt that it has been sent, in order.
  public var received: [String] { tray.value.received }

  /// The most receipts that it has had in progress together.
  public var mostAtOnce: Int { tray.value.mostAtOnce }

  /// Starts to print, and calls `report` later on another thread.
  public func send(_ text: String, report: @escaping @Sendable (Report) -> Void) {
    tray.change { tray in
      tray.received.append(text)
      tray.inProgress += 1
      tray.mostAtOnce = max(tray.mostAtOnce, tray.inProgress)
    }
    let finish: @Sendable () -> Void = { [tray, fault = faults[text]] in
      if fault == .jammed { report(.jammed) }
      tray.change { $0.inProgress -= 1 }
      report(fault == .outOfPaper ? .outOfPaper : .printed)
    }
    guard let gate else { return Simulation.callBack("printing of \(text)", finish) }
    Task.detached {
      await gate.wait()
      finish()
    }
  }
}
