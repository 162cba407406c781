import Foundation

/// The package under test.
public enum Project {
  public static let root: URL = URL(fileURLWithPath: #filePath)
    .deletingLastPathComponent().deletingLastPathComponent().deletingLastPathComponent()

  /// The real `awaitlings`. A test target that runs it lists `awaitlings` among its dependencies.
  public static let binary: URL = {
    // The tests are built beside it: as one executable on Linux, and as a bundle on macOS.
    let bundle = Bundle(for: TemporaryFolder.self).bundleURL
    let products = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
    return products.appendingPathComponent("awaitlings")
  }()
}
