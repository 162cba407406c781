/// Reads `exercise.json`.
extension Exercise {
  /// The rules that `allow` may lift.
  public static let liftableRules: [String] = [
    "unchecked-sendable", "nonisolated-unsafe", "preconcurrency", "assume-isolated", "dispatch", "unsafe", "sleep",
    "yield",
  ]

  /// Whether the text can be an id: lowercase words and digits, joined by hyphens.
  public static func isSlug(_ text: String) -> Bool {
    text.utf8.split(separator: UInt8(ascii: "-"), omittingEmptySubsequences: false).allSatisfy { word in
      !word.isEmpty && word.allSatisfy { (0x61...0x7A).contains($0) || (0x30...0x39).contains($0) }
    }
  }

  init(id: String, module: String, metadata: JSONNode) throws(FileProblem) {
    try metadata.allow(keys: [
      "version", "title", "file", "profile", "nonsendingByDefault", "allow", "allowWhenExploring", "starter",
      "wrongFixes", "rightMutants",
    ])
    let isApp = try metadata.required("profile").string(oneOf: ["app", "library"]) == "app"
    let nonsending = try metadata.optional("nonsendingByDefault")?.bool() ?? false
    func rules(_ key: String) throws(FileProblem) -> Set<String> {
      var rules: Set<String> = []
      for rule in try metadata.optional(key)?.array() ?? [] { rules.insert(try rule.string(oneOf: Self.liftableRules)) }
      return rules
    }
    let allow = try rules("allow")
    var rightMutants: [RightMutant] = []
    for mutant in try metadata.optional("rightMutants")?.array() ?? [] {
      try mutant.allow(keys: ["file", "change", "because"])
      rightMutants.append(
        RightMutant(
          file: try mutant.optional("file")?.swiftFile(in: "right/"), change: try mutant.required("change").string(),
          because: try mutant.required("because").string()))
    }
    var wrongFixes: [WrongFix] = []
    for fix in try metadata.optional("wrongFixes")?.array() ?? [] {
      try fix.allow(keys: ["file", "fails"])
      wrongFixes.append(
        WrongFix(
          file: try fix.required("file").swiftFile(in: "wrong/"), fails: try ExpectedFailure(fix.required("fails"))))
    }
    self.init(
      id: id, module: module, title: try metadata.required("title").string(),
      file: try metadata.required("file").swiftFile(in: ""),
      profile: isApp ? .app : .library(nonsendingByDefault: nonsending), allow: allow,
      starter: try metadata.optional("starter").map(ExpectedFailure.init), wrongFixes: wrongFixes,
      allowWhenExploring: try rules("allowWhenExploring"), rightMutants: rightMutants)
  }
}

extension ExpectedFailure {
  public static let verdicts: [String] = [
    "compileFailed", "ruleBroken", "checksFailed", "crashed", "limitExceeded", "incomplete",
  ]
  public static let failures: [String] = ["expectation", "stuck", "livelock", "dataRace", "crash"]

  fileprivate init(_ node: JSONNode) throws(FileProblem) {
    try node.allow(keys: ["verdict", "check", "failure", "diagnostic", "says"])
    self.init(
      verdict: try node.required("verdict").string(oneOf: Self.verdicts), check: try node.optional("check")?.string(),
      failure: try node.optional("failure")?.string(oneOf: Self.failures),
      diagnostic: try node.optional("diagnostic")?.string(), says: try node.optional("says")?.string())
  }
}

extension JSONNode {
  /// A file directly inside `folder`, so that metadata cannot point outside the course.
  fileprivate func swiftFile(in folder: String) throws(FileProblem) -> String {
    let path = try string()
    let stem = path.dropFirst(folder.count).dropLast(".swift".count)
    guard path.hasPrefix(folder), path.hasSuffix(".swift"), !stem.isEmpty,
      stem.allSatisfy({ $0.isLetter || $0.isNumber || "-_+".contains($0) })
    else { throw problem("\(name) must look like \(folder)Name.swift, not '\(path)'.") }
    return path
  }
}
