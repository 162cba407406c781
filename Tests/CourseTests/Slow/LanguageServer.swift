import Foundation

/// A client of the real `sourcekit-lsp`, with one request in flight at a time.
final class LanguageServer {
  struct Ended: Error {}

  private let process = Process()
  private let (input, output) = (Pipe(), Pipe())
  private let chunks: AsyncStream<Data>
  private var buffer = Data()
  private var lastID = 0

  init(root: URL) async throws {
    let (chunks, continuation) = AsyncStream<Data>.makeStream()
    self.chunks = chunks
    output.fileHandleForReading.readabilityHandler = { handle in
      let data = handle.availableData
      if data.isEmpty {
        handle.readabilityHandler = nil
        continuation.finish()
      } else {
        continuation.yield(data)
      }
    }
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = ["sourcekit-lsp"]
    process.standardInput = input
    process.standardOutput = output
    process.standardError = FileHandle.nullDevice
    try process.run()
    _ = try await request("initialize", ["rootUri": root.absoluteString, "capabilities": [String: Any]()])
    try send(["method": "initialized", "params": [String: Any]()])
  }

  /// The server exits at the end of its input, if a failed test never reaches `shutDown`.
  deinit { try? input.fileHandleForWriting.close() }

  func shutDown() async throws {
    _ = try await request("shutdown", [:])
    try send(["method": "exit"])
  }

  func open(_ file: URL) throws {
    let text = try String(contentsOf: file, encoding: .utf8)
    let document: [String: Any] = ["uri": file.absoluteString, "languageId": "swift", "version": 1, "text": text]
    try send(["method": "textDocument/didOpen", "params": ["textDocument": document]])
  }

  /// Asks until the server has loaded the package and built the file's imports.
  func diagnostics(in file: URL) async throws -> [String] {
    while true {
      let report = try await request("textDocument/diagnostic", ["textDocument": ["uri": file.absoluteString]])
      let messages = Self.values(of: "message", in: report)
      if !messages.isEmpty, !messages.contains(where: { $0.hasPrefix("No such module") }) { return messages }
      try await Task.sleep(for: .seconds(1))
    }
  }

  func completions(in file: URL, line: Int, character: Int) async throws -> [String] {
    let place: [String: Any] = [
      "textDocument": ["uri": file.absoluteString], "position": ["line": line, "character": character],
    ]
    return Self.values(of: "label", in: try await request("textDocument/completion", place))
  }

  private static func values(of key: String, in result: [String: Any]) -> [String] {
    (result["items"] as? [[String: Any]] ?? []).compactMap { $0[key] as? String }
  }

  private func request(_ method: String, _ parameters: [String: Any]) async throws -> [String: Any] {
    lastID += 1
    try send(["id": lastID, "method": method, "params": parameters])
    while true {
      let message = try await receive()
      if message["method"] == nil, message["id"] as? Int == lastID { return message["result"] as? [String: Any] ?? [:] }
      if message["method"] != nil, let id = message["id"] { try send(["id": id, "result": NSNull()]) }
    }
  }

  private func send(_ message: [String: Any]) throws {
    let body = try JSONSerialization.data(withJSONObject: message.merging(["jsonrpc": "2.0"]) { $1 })
    try input.fileHandleForWriting.write(contentsOf: Data("Content-Length: \(body.count)\r\n\r\n".utf8) + body)
  }

  private func receive() async throws -> [String: Any] {
    while true {
      if let gap = buffer.range(of: Data("\r\n\r\n".utf8)),
        let length = Int(String(decoding: buffer[..<gap.lowerBound], as: UTF8.self).filter(\.isNumber)),
        buffer.endIndex - gap.upperBound >= length
      {
        let body = Data(buffer[gap.upperBound...].prefix(length))
        buffer = Data(buffer[(gap.upperBound + length)...])
        return try JSONSerialization.jsonObject(with: body) as? [String: Any] ?? [:]
      }
      guard let chunk = await chunks.first(where: { _ in true }) else { throw Ended() }
      buffer += chunk
    }
  }
}
