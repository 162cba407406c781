/// Stands in for a view. Like UIKit and SwiftUI, it belongs to the main actor.
@MainActor public final class Screen {
  /// Everything that has been displayed, oldest first.
  public private(set) var history: [String] = []

  public nonisolated init() {}

  /// What the user sees now.
  public var current: String? { history.last }

  public func display(_ content: String) { history.append(content) }
}
