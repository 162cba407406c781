internal import Foundation

/// Names one schedule of one check of one version of the code, as `r2:check:code:schedule`. Users keep these.
///
/// Version 1 has the same form, but counted fewer kinds of step, so its schedule may no longer fail.
package struct ReplayToken: Sendable, Equatable, CustomStringConvertible {
  package enum Refusal: Error {
    case malformed, newer
  }

  package static let codeLength: Int = 10
  private static let version: Int = 2
  /// What needs no quoting in a shell.
  private static let plain: String = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,-"

  package var check: String
  /// The start of a hash of the code.
  package var code: String
  package var schedule: Schedule

  package init(check: String, code: String, schedule: Schedule) {
    self.check = check
    self.code = code
    self.schedule = schedule
  }

  package init(_ text: String) throws(Refusal) {
    let fields = text.trimmingCharacters(in: .whitespacesAndNewlines).components(separatedBy: ":")
    let version = fields[0].hasPrefix("r") ? Int(fields[0].dropFirst()) : nil
    if let version, version > Self.version, fields.count > 1 { throw .newer }
    guard let version, version >= 1, fields.count == 4, let check = fields[1].removingPercentEncoding, !check.isEmpty,
      fields[2].count == Self.codeLength, let schedule = Schedule(text: fields[3])
    else { throw .malformed }
    self.init(check: check, code: fields[2], schedule: schedule)
  }

  package var description: String {
    let name = check.addingPercentEncoding(withAllowedCharacters: CharacterSet(charactersIn: Self.plain)) ?? ""
    return "r\(Self.version):\(name):\(code):\(schedule.text)"
  }
}
