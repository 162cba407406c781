/// Letters in order of appearance, for the tasks that have no name of their own.
struct TaskNames {
  private var names: [Int: String]
  private var letters: Int = 0

  init(given: [Int: String]) {
    names = given
  }

  mutating func name(of strand: Int) -> String {
    if let name = names[strand] { return name }
    let letter = String(UnicodeScalar(UInt8(ascii: "A") + UInt8(letters % 26)))
    names[strand] = letters < 26 ? letter : "\(letter)\(letters / 26)"
    letters += 1
    return names[strand]!
  }

  func known(_ strand: Int?) -> String? { strand.flatMap { names[$0] } }
}
