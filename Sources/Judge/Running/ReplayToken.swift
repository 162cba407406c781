import Foundation
import Platform

/// Names one schedule of one check of one version of the code, as `r1:check:code:schedule`.
struct ReplayToken: Equatable, CustomStringConvertible {
  private static let version: Int = 1
  /// What needs no quoting in a shell.
  private static let plain: CharacterSet = CharacterSet(
    charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,-")
  private static let codeLength: Int = 10

  var check: String
  var code: String
  var schedule: String

  init(check: String, code: String, schedule: String) {
    self.check = check
    self.code = code
    self.schedule = schedule
  }

  init(_ text: String) throws(JudgeError) {
    let fields = text.trimmingCharacters(in: .whitespacesAndNewlines).components(separatedBy: ":")
    let version = fields[0].hasPrefix("r") ? Int(fields[0].dropFirst()) : nil
    if let version, version > Self.version, fields.count > 1 { throw .newerReplay }
    guard version == Self.version, fields.count == 4, let check = fields[1].removingPercentEncoding, !check.isEmpty,
      fields[2].count == Self.codeLength, let schedule = fields[3].removingPercentEncoding, !schedule.contains("\0")
    else { throw .malformedReplay(token: text) }
    self.init(check: check, code: fields[2], schedule: schedule)
  }

  var description: String {
    ["r\(Self.version)", check, code, schedule].map {
      $0.addingPercentEncoding(withAllowedCharacters: Self.plain) ?? ""
    }
    .joined(separator: ":")
  }

  /// Leaves out the files' paths and order, so that a token works from another folder or machine. It leaves out the
  /// engine too, so that a token outlives a release: `CaseTests` holds the engine to the tokens that it has given out.
  static func code(of unit: CompilationUnit) -> String {
    let files = unit.files.map { ContentHash($0.bytes).hex }.sorted()
    return String(ContentHash(parts: files + unit.profile.compilerFlags).hex.prefix(codeLength))
  }
}
