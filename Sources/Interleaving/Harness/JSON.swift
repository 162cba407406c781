/// Just enough JSON to write records without Foundation.
enum JSON: Sendable {
  case null
  case bool(Bool)
  case integer(Int)
  case string(String)
  case array([JSON])
  case object([String: JSON])

  init(_ text: String?) { self = text.map(JSON.string) ?? .null }

  var text: String {
    switch self {
    case .null: "null"
    case .bool(let value): "\(value)"
    case .integer(let value): "\(value)"
    case .string(let value): "\"" + value.unicodeScalars.map(Self.escape).joined() + "\""
    case .array(let values): "[" + values.map(\.text).joined(separator: ",") + "]"
    case .object(let fields): "{" + fields.map { "\"\($0.key)\":\($0.value.text)" }.joined(separator: ",") + "}"
    }
  }

  private static func escape(_ scalar: Unicode.Scalar) -> String {
    guard scalar.value < 0x20 || scalar == "\"" || scalar == "\\" else { return String(scalar) }
    return (scalar.value < 0x10 ? "\\u000" : "\\u00") + String(scalar.value, radix: 16)
  }
}
