import Interleaving

/// Stands in for `NLTokenizer`. Its work is synchronous, and keeps whoever calls it busy.
public enum NoteTokenizer {
  /// The words of the text, in lower case. Costs 50 ms.
  public static func words(in text: String) -> [String] {
    Simulation.work(for: .milliseconds(50), "tokenize")
    return text.lowercased().split(separator: " ").map(String.init)
  }
}
