internal import Foundation

/// How values cross between the runner and the process that runs the checks.
///
/// The runner puts one `Request` in the environment. The process answers with one `Record` to a line, on a descriptor
/// of its own, so that nothing which a test prints can be taken for a result.
package enum Wire {
  /// Neither side reads a value of another version. Nothing in this form is ever stored.
  package static let version: Int = 1
  package static let requestVariable: String = "INTERLEAVING_REQUEST"
  package static let descriptor: Int32 = 3

  package static func encode(_ value: some Encodable) -> [UInt8] {
    // Only a number that is not finite can fail to encode, and no value here holds a fraction.
    Array(try! JSONEncoder().encode(value))
  }

  package static func decode<Value: Decodable>(_ bytes: some Sequence<UInt8>) -> Value? {
    try? JSONDecoder().decode(Value.self, from: Data(bytes))
  }
}
