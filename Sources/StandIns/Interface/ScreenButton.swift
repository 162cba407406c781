/// Stands in for `UIButton` or SwiftUI's `Button`. Like theirs, its action is synchronous and on the main actor.
@MainActor public final class ScreenButton {
  private var action: (@MainActor () -> Void)?

  public nonisolated init() {}

  public func onTap(_ action: @escaping @MainActor () -> Void) { self.action = action }

  /// Runs the action, as the user's tap would.
  public func tap() { action?() }
}
