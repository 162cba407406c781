/// A value in a hand-edited JSON file. Each accessor throws an error with the file, the line and the cause.
public struct JSONNode: Sendable {
  public typealias Member = (key: String, node: JSONNode)

  package enum Value: Sendable {
    case object([Member])
    case array([JSONNode])
    case string(String)
    case number(Double)
    case bool(Bool)
    case null
  }

  package let value: Value
  let file: String
  public let line: Int
  /// How a message refers to the value, such as `"title"`.
  let name: String
  /// The line of the key that the value belongs to. Without a key, it is the value's own.
  package internal(set) var keyLine: Int

  package var isNull: Bool { if case .null = value { true } else { false } }

  /// Parses a document, and refuses it unless its `version` is one that this program reads.
  public static func parse(_ bytes: [UInt8], file: String, version: Int) throws(FileProblem) -> JSONNode {
    var parser = JSONParser(text: PlainText.decode(bytes), file: file)
    let document = try parser.document()
    let node = try document.required("version")
    let found = try node.integer()
    guard found <= version else {
      throw node.problem(
        "this is format version \(found), and this awaitlings reads \(version). Use a newer awaitlings.")
    }
    guard found >= 1 else { throw node.problem("\"version\" must be \(version).") }
    return document
  }

  public func problem(_ cause: String) -> FileProblem { FileProblem(file: file, line: line, cause: cause) }

  public func members() throws(FileProblem) -> [Member] {
    guard case .object(let members) = value else { throw problem("\(name) must be an object: { … }.") }
    return members
  }

  /// Refuses any other key, because a misspelt optional key would silently do nothing.
  public func allow(keys: [String]) throws(FileProblem) {
    for (key, node) in try members() where !keys.contains(key) {
      let question = NearMiss.question(for: key, among: keys)
      throw node.problem(
        "unknown key \"\(key)\"." + (question.isEmpty ? " The keys are \(keys.joined(separator: ", "))." : question))
    }
  }

  /// The member with that key, unless it is absent or null.
  public func optional(_ key: String) throws(FileProblem) -> JSONNode? {
    let node = try members().first { $0.key == key }?.node
    return node?.isNull == true ? nil : node
  }

  public func required(_ key: String) throws(FileProblem) -> JSONNode {
    guard let node = try optional(key) else { throw problem("\(name) needs a \"\(key)\".") }
    return node
  }

  public func array() throws(FileProblem) -> [JSONNode] {
    guard case .array(let items) = value else { throw problem("\(name) must be a list: [ … ].") }
    return items
  }

  public func string() throws(FileProblem) -> String {
    guard case .string(let text) = value else { throw problem("\(name) must be text in double quotes.") }
    return text
  }

  public func string(oneOf choices: [String]) throws(FileProblem) -> String {
    let text = try string()
    guard choices.contains(text) else {
      let question = NearMiss.question(for: text, among: choices)
      throw problem("\(name) must be one of \(choices.joined(separator: ", ")), not '\(text)'.\(question)")
    }
    return text
  }

  public func number() throws(FileProblem) -> Double {
    guard case .number(let number) = value else { throw problem("\(name) must be a number, without quotes.") }
    return number
  }

  public func integer() throws(FileProblem) -> Int {
    guard let whole = Int(exactly: try number()) else { throw problem("\(name) must be a whole number.") }
    return whole
  }

  public func bool() throws(FileProblem) -> Bool {
    guard case .bool(let flag) = value else { throw problem("\(name) must be true or false, without quotes.") }
    return flag
  }
}
