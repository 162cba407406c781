/// Keeps text from users as text, wherever it is shown.
public enum Escape {
  /// Replaces what a terminal would obey, or what reorders text, with a visible mark. Keeps line feeds and tabs.
  public static func terminal(_ text: String) -> String {
    guard text.unicodeScalars.contains(where: isControl) else { return text }
    var result = String.UnicodeScalarView()
    for scalar in text.replacing("\r\n", with: "\n").unicodeScalars {
      result.append(isControl(scalar) ? mark(for: scalar) : scalar)
    }
    return String(result)
  }

  /// For the content and quoted attributes of both HTML and XML, which allows no control characters.
  public static func html(_ text: String) -> String {
    var result = ""
    for scalar in terminal(text).unicodeScalars {
      switch scalar {
      case "&": result += "&amp;"
      case "<": result += "&lt;"
      case ">": result += "&gt;"
      case "\"": result += "&quot;"
      case "'": result += "&#39;"
      default: result.unicodeScalars.append(scalar)
      }
    }
    return result
  }

  private static func isControl(_ scalar: Unicode.Scalar) -> Bool {
    switch scalar.value {
    case 0x09, 0x0A: false
    case 0..<0x20, 0x7F...0x9F, 0x2028...0x202E, 0x2066...0x2069, 0xFFFE, 0xFFFF: true
    default: false
    }
  }

  /// Unicode has a picture for each ASCII control character, such as ␛.
  private static func mark(for scalar: Unicode.Scalar) -> Unicode.Scalar {
    (scalar.value < 0x20 ? Unicode.Scalar(0x2400 + scalar.value) : nil) ?? "\u{FFFD}"
  }
}
