import Foundation

/// A finished run of a program.
public struct Run: Sendable {
  public let status: Int32
  public let output: String
  public let errors: String

  /// Runs the real binary. `environment` is added to the test's own.
  public static func awaitlings(
    _ arguments: [String], in folder: URL, environment: [String: String] = [:], input: String = ""
  ) async throws -> Run {
    try await program(Project.binary, arguments, in: folder, environment: environment, input: input)
  }

  public static func program(
    _ executable: URL, _ arguments: [String], in folder: URL, environment: [String: String] = [:], input: String = ""
  ) async throws -> Run {
    // Files rather than pipes, so that nothing has to be drained.
    let streams = try TemporaryFolder()
    for (name, text) in ["input": input, "output": "", "errors": ""] { try streams.write(text, to: name) }
    let process = Process()
    process.executableURL = executable
    process.arguments = arguments
    process.currentDirectoryURL = folder
    process.environment = ProcessInfo.processInfo.environment.merging(environment) { $1 }
    process.standardInput = try FileHandle(forReadingFrom: streams.url(of: "input"))
    process.standardOutput = try FileHandle(forWritingTo: streams.url(of: "output"))
    process.standardError = try FileHandle(forWritingTo: streams.url(of: "errors"))
    let status: Int32 = try await withCheckedThrowingContinuation { continuation in
      process.terminationHandler = { continuation.resume(returning: $0.terminationStatus) }
      do { try process.run() } catch { continuation.resume(throwing: error) }
    }
    return Run(status: status, output: try streams.read("output"), errors: try streams.read("errors"))
  }

  /// Decodes standard output, which must hold only JSON.
  public func decode<Value: Decodable>(_ type: Value.Type) throws -> Value {
    try JSONDecoder().decode(type, from: Data(output.utf8))
  }
}
