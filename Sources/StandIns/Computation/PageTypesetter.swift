import Interleaving

/// A page that is ready to print. Only the typesetter can make one.
public struct TypesetPage: Sendable, Equatable {
  public let title: String
}

/// Stands in for `UIGraphicsPDFRenderer`. It keeps whoever calls it busy.
public enum PageTypesetter {
  /// Costs 150 ms.
  public static func typeset(_ title: String) -> TypesetPage {
    Simulation.work(for: .milliseconds(150), "typeset")
    return TypesetPage(title: title)
  }
}
