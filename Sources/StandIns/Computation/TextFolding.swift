import Interleaving

/// Stands in for `String.folding(options:locale:)`. One call is cheap, and thousands are not.
public enum TextFolding {
  private static let plainLetters: [Character: Character] = [
    "à": "a", "á": "a", "â": "a", "ä": "a", "ç": "c", "è": "e", "é": "e", "ê": "e", "ë": "e", "í": "i", "î": "i",
    "ï": "i", "ñ": "n", "ó": "o", "ô": "o", "ö": "o", "ú": "u", "û": "u", "ü": "u",
  ]

  /// Lowers the case and drops common accents. Costs 1 ms.
  public static func fold(_ text: String) -> String {
    Simulation.work(for: .milliseconds(1), "fold")
    return String(text.lowercased().map { plainLetters[$0] ?? $0 })
  }
}
