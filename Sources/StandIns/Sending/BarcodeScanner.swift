import Interleaving

/// What the scanner saw. It is valid only during the callback, because the scanner fills the same object again.
public final class BarcodeFrame {
  public fileprivate(set) var code: String = ""
}

/// Stands in for `AVCaptureMetadataOutputObjectsDelegate`. It may be called on any thread.
public protocol BarcodeScannerDelegate: AnyObject, Sendable {
  func scanner(_ scanner: BarcodeScanner, didRead frame: BarcodeFrame)
}

/// Stands in for a capture session.
public final class BarcodeScanner: Sendable {
  private let delegate: any BarcodeScannerDelegate
  private let latest: Shared<String> = Shared("")

  public init(delegate: any BarcodeScannerDelegate) { self.delegate = delegate }

  /// The code that is in front of the camera now.
  public var latestCode: String { latest.value }

  /// Plays the camera's part: calls the delegate for each code in turn, on the caller's thread.
  public func read(_ codes: [String]) {
    let frame = BarcodeFrame()
    for code in codes {
      latest.change { $0 = code }
      frame.code = code
      delegate.scanner(self, didRead: frame)
    }
  }
}
